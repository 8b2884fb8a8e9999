//! The calls of the Pandemic exam, line for line as on its sheet, and then its part (c).

use fejtoro::pandemic::{Error, Pandemic};

fn main() -> Result<(), Error> {
    let mut p = Pandemic::new();
    p.uj_varos("London", "CODA-45");
    p.uj_varos("New York", "H1N1");
    p.uj_varos("Budapest", "CODA-45");
    p.uj_varos("Peking", "SARS-CoV-2");
    p.uj_kapcsolat("London", "Budapest");
    p.uj_kapcsolat("London", "New York");
    p.uj_kapcsolat("London", "Peking");
    p.uj_kapcsolat("Peking", "New York");
    p.uj_kapcsolat("Peking", "Budapest");
    p.fertozes("Budapest");
    p.fertozes("Budapest");
    p.fertozes("New York");
    p.fertozes("New York");
    p.fertozes("New York");
    p.allapot_kiir();
    p.fertozes("Budapest");
    p.allapot_kiir();
    p.fertozes("Budapest");
    p.fertozes("New York");
    p.allapot_kiir();
    p.fertozes_kezelese("London", "CODA-45");
    p.fertozes_kezelese("New York", "H1N1");
    p.allapot_kiir();

    p.uj_jatekos("Anna", "London");
    // The sheet's output is the four states alone, so this goes to standard error.
    eprintln!("Anna: {} lépéssor / sequences of four actions", p.lepesek("Anna")?.count());
    Ok(())
}
