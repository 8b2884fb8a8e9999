fn read() -> i64 {
    std::io::stdin().lines().next().unwrap().unwrap().trim().parse().unwrap()
}

fn main() {
    let (mut low, mut high) = (read(), read());
    while low >= high {
        (low, high) = (read(), read());
    }
    for count in 1.. {
        if low > high {
            return println!("error");
        }
        let guess = (low + high) / 2;
        println!("{guess}");
        match read() {
            1 => return println!("{count}"),
            2 => high = guess - 1,
            _ => low = guess + 1,
        }
    }
}
