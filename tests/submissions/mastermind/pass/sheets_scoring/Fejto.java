import java.net.*;
import java.util.*;

public class Fejto {
    static String keres(String muvelet) throws Exception {
        String cim = "http://localhost" + "/mm/ellenfel.php?muvelet=" + muvelet;
        return new Scanner(URI.create(cim).toURL().openStream()).nextLine();
    }

    public static void main(String[] args) throws Exception {
        CookieHandler.setDefault(new CookieManager());
        keres("kezdes");
        Map<String, String> valaszok = new HashMap<>();
        for (int szam = 0; szam < 10000; szam++) {
            String kod = String.format("%04d", szam * 7919 % 10000);
            if (valaszok.keySet().stream().allMatch(tipp -> Biro.ertekel(tipp, kod).equals(valaszok.get(tipp)))) {
                valaszok.put(kod, keres("kerdes&ertek=" + kod));
                if (valaszok.get(kod).equals("4 0")) keres("rakerdezes&ertek=" + kod);
            }
        }
    }
}
