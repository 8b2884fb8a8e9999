class Biro {
    static String ertekel(String tipp, String kod) {
        int jo = 0, rossz = 0;
        for (int i = 0; i < 4; i++) {
            if (tipp.charAt(i) == kod.charAt(i)) jo++;
            else if (tipp.indexOf(kod.charAt(i)) >= 0) rossz++;
        }
        return jo + " " + rossz;
    }
}
