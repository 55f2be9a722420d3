//! The terminal's echo and line editing, which a program turns off through its standard input.

/// The terminal's modes before the program changed them.
#[derive(Clone, Debug, Default)]
pub(super) struct Terminal {
    #[cfg(unix)]
    original: Option<rustix::termios::Termios>,
}

#[cfg(unix)]
impl Terminal {
    pub fn set(&mut self, echo: bool, by_line: bool) -> std::io::Result<()> {
        use rustix::termios::{
            LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr,
        };
        let mut modes = self.original.get_or_insert(tcgetattr(std::io::stdin())?).clone();
        modes.local_modes.set(LocalModes::ECHO, echo);
        modes.local_modes.set(LocalModes::ICANON, by_line);
        if !by_line {
            modes.special_codes[SpecialCodeIndex::VMIN] = 1;
            modes.special_codes[SpecialCodeIndex::VTIME] = 0;
        }
        Ok(tcsetattr(std::io::stdin(), OptionalActions::Now, &modes)?)
    }

    pub fn restore(&mut self) {
        if let Some(original) = self.original.take() {
            _ = rustix::termios::tcsetattr(
                std::io::stdin(),
                rustix::termios::OptionalActions::Now,
                &original,
            );
        }
    }
}

/// Other systems keep their modes.
#[cfg(not(unix))]
impl Terminal {
    pub fn set(&mut self, _echo: bool, _by_line: bool) -> std::io::Result<()> {
        Ok(())
    }

    pub fn restore(&mut self) {}
}
