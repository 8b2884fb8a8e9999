import java.util.Scanner;

public class Zahlenraten {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("1) Spielen  2) Ende");
        if (in.nextInt() != 1) return;
        int von = 0, bis = 0;
        while (von >= bis) {
            System.out.println("Von, bis?");
            von = in.nextInt();
            bis = in.nextInt();
        }
        for (int versuch = 1; von <= bis; versuch++) {
            int mitte = Math.floorDiv(von + bis, 2);
            System.out.printf("Ist es %d? (1 kleiner, 2 größer, 3 richtig)%n", mitte);
            switch (in.nextInt()) {
                case 1: bis = mitte - 1; break;
                case 2: von = mitte + 1; break;
                case 3: System.out.println(versuch + " Versuche"); return;
                default: versuch--;
            }
        }
        System.err.println("Widerspruch");
    }
}
