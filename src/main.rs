fn main() -> std::process::ExitCode {
    biteflip::run()
}
