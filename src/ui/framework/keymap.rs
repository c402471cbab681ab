//! The one table of keys. It drives dispatch, the footer, the help overlay and `docs/keys.md`.

use crossterm::event::KeyCode::{
    self, Backspace, Char, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab,
    Up,
};

use crate::text::keys::{KeyLabel, KeyMeaning};

/// Declares [`Command`]. Those that are `listed` have words of the same name in `text::keys`.
macro_rules! commands {
    (listed { $($name:ident $shown:literal [$($key:expr),*];)+ } unlisted { $($quiet:ident [$quiet_key:expr];)+ }) => {
        /// Something that a key, or a click on its name, asks for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command {
            $($name,)+
            $($quiet,)+
        }

        impl Command {
            #[cfg(test)]
            pub const ALL: &[Command] = &[$(Command::$name,)+ $(Command::$quiet,)+];

            pub fn keys(self) -> &'static [KeyCode] {
                match self {
                    $(Command::$name => &[$($key),*],)+
                    $(Command::$quiet => &[$quiet_key],)+
                }
            }

            /// How the command is shown to people, if it is.
            pub fn listing(self) -> Option<Listing> {
                match self {
                    $(Command::$name => Some(Listing { key: $shown, label: KeyLabel::$name, meaning: KeyMeaning::$name }),)+
                    $(Command::$quiet)|+ => None,
                }
            }
        }
    };
}

pub struct Listing {
    pub key: &'static str,
    pub label: KeyLabel,
    pub meaning: KeyMeaning,
}

// The letters a-h and the digits type squares and calls, so no command may use them.
// `Arrows` and `Digits` have no keys: they only stand for a group in the footer and the help.
commands! {
    listed {
        Arrows "←↑↓→" [];
        Digits "0-9" [];
        Confirm "Enter" [Enter, Char(' ')];
        Erase "Bksp" [Backspace];
        Delete "Del" [Delete];
        NextPane "Tab" [Tab];
        PageUp "PgUp" [PageUp];
        PageDown "PgDn" [PageDown];
        Home "Home" [Home];
        End "End" [End];
        Back "Esc" [Esc];
        Help "?" [Char('?'), KeyCode::F(1)];
        Quit "q" [Char('q')];
        Hint "t" [Char('t')];
        Resign "x" [Char('x')];
        Rematch "n" [Char('n')];
        Review "w" [Char('w')];
        Copy "y" [Char('y')];
        Undo "u" [Char('u')];
        Redo "r" [Char('r')];
        Values "v" [Char('v')];
        Coach "k" [Char('k')];
        ShowMe "s" [Char('s')];
        Lesson "l" [Char('l')];
        GoOn "z" [Char('z')];
        NextStep "p" [Char('p')];
        Rotate "o" [Char('o')];
        Pause "z" [Char('z')];
        Step "s" [Char('s')];
        StepBack "u" [Char('u')];
        Analyse "w" [Char('w')];
        NextMistake "j" [Char('j')];
        BestLine "t" [Char('t')];
        PlayOn "p" [Char('p')];
        Edit "s" [Char('s')];
        SwapTurn "z" [Char('z')];
        Clear "x" [Char('x')];
        Reset "n" [Char('n')];
        Filter "/" [Char('/')];
        Find "/" [Char('/')];
        Games "/" [Char('/')];
        Problems "l" [Char('l')];
        Keep "k" [Char('k')];
        Decided "w" [Char('w')];
        MistakeSide "m" [Char('m')];
        Deepen "+" [Char('+')];
        Comment "n" [Char('n')];
        UndoChange "u" [Char('u')];
        RedoChange "." [Char('.')];
        Promote "l" [Char('l')];
        Mine "i" [Char('i')];
        Dealt "z" [Char('z')];
        AddLine "r" [Char('r')];
        Export "x" [Char('x')];
        Puzzles "p" [Char('p')];
        Later "l" [Char('l')];
        Prizes "p" [Char('p')];
        ForParents "r" [Char('r')];
        Answer "t" [Char('t')];
        OtherGame "Tab" [Tab];
        Items "i" [Char('i')];
        Memo "m" [Char('m')];
        Aids "v" [Char('v')];
        Candidates "l" [Char('l')];
        Figures "v" [Char('v')];
        Why "y" [Char('y')];
        NewPlayer "n" [Char('n')];
        Rename "r" [Char('r')];
        Peek "p" [Char('p')];
        Draw "r" [Char('r')];
    }
    unlisted {
        Up [Up];
        Down [Down];
        Left [Left];
        Right [Right];
        PreviousPane [KeyCode::BackTab];
    }
}

impl Command {
    /// The commands that reach every screen, whether or not it lists them.
    const EVERYWHERE: [Command; 16] = [
        Command::Up,
        Command::Down,
        Command::Left,
        Command::Right,
        Command::Confirm,
        Command::Erase,
        Command::Delete,
        Command::NextPane,
        Command::PreviousPane,
        Command::PageUp,
        Command::PageDown,
        Command::Home,
        Command::End,
        Command::Back,
        Command::Help,
        Command::Quit,
    ];

    /// The command for a key, among those that a screen offers now.
    pub fn for_key(key: KeyCode, offered: &[Command]) -> Option<Command> {
        let key = match key {
            Char(letter) => Char(letter.to_ascii_lowercase()),
            other => other,
        };
        offered
            .iter()
            .chain(&Command::EVERYWHERE)
            .copied()
            .find(|command| command.keys().contains(&key))
    }

    /// The step of an arrow, as columns to the right and rows down.
    pub fn arrow(self) -> Option<(i8, i8)> {
        match self {
            Command::Up => Some((0, -1)),
            Command::Down => Some((0, 1)),
            Command::Left => Some((-1, 0)),
            Command::Right => Some((1, 0)),
            _ => None,
        }
    }
}
