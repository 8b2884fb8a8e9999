//! The `fejtoro` program.

fn main() -> std::process::ExitCode {
    fejtoro::main()
}
