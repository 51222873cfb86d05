//! The `gridsmith` command.

fn main() -> std::process::ExitCode {
    gridsmith_cli::main()
}
