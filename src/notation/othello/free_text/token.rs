//! What the words of a line may mean for a game.

use arrayvec::ArrayString;

use crate::game_core::othello::{Color, Move, Position, Square, Symmetry};

/// A piece of a line that bears on the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: Kind,
    pub standing: Standing,
    /// How it was spelled, or the start of that.
    pub text: ArrayString<12>,
    /// How many squares its word has.
    pub run: u8,
    /// How many squares stand together with it.
    pub list: u8,
    pub opens_line: bool,
    /// The next token follows without a blank.
    pub is_glued: bool,
    /// The comma, dash or the like right before it.
    pub after_mark: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Move(Move),
    /// Surely meant for a move, but none: `3c`, `c`, `c9`.
    Slip,
    /// Perhaps a slip, and perhaps a name or a count: `k2`, `3`.
    Stray,
    /// A move's number, unless the rest of the game shows otherwise.
    Number(u8, Mark),
    /// A `b` or `w`: the mover, or half of a square.
    Colour(Color),
}

/// What follows a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    /// A full stop or the like, as in `12.`.
    Stop,
    /// A mark and one digit, as in `2.3`, which may be `2.c3` without its letter.
    Digit,
}

/// How sure it is that a token belongs to the game, from the surest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It stands where moves belong, and is played or is an error.
    Firm,
    /// It opens a line of prose or follows `then`: `d3 usual`.
    Likely,
    /// It follows a label of no known meaning: `Tiger: f5d6c3`.
    Labelled,
    /// A sentence mentions it: `g7 lost the game`.
    Remark,
    /// It follows a label such as `Notes:`, and is the game only if there is no other.
    Aside,
}

impl Token {
    pub fn new(kind: Kind, spelling: &str) -> Token {
        let mut text = ArrayString::new();
        let _ = spelling.chars().try_for_each(|it| text.try_push(it));
        Token {
            kind,
            standing: Standing::Firm,
            text,
            run: 0,
            list: 0,
            opens_line: false,
            is_glued: false,
            after_mark: None,
        }
    }

    pub fn square(&self) -> Option<Square> {
        match self.kind {
            Kind::Move(mv) => mv.square(),
            _ => None,
        }
    }

    pub fn is_firm(&self) -> bool {
        self.standing == Standing::Firm
    }

    pub fn is_firm_square(&self) -> bool {
        self.is_firm() && self.square().is_some()
    }

    /// It is a square, or stands in the place of one.
    pub fn takes_a_turn(&self) -> bool {
        self.square().is_some() || matches!(self.kind, Kind::Slip | Kind::Stray)
    }
}

/// The position after a square, with a forced pass before it if need be.
pub fn after(position: Position, square: Square) -> Option<Position> {
    let placed = position.place(square);
    (placed.or_else(|_| position.after_forced_pass().place(square))).ok()
}

/// How many of the first `most` turns can be played from a position.
pub fn legal_turns(mut position: Position, tokens: &[Token], most: usize) -> usize {
    let turns = tokens.iter().filter(|it| it.takes_a_turn()).take(most);
    let play = |token: &Token| {
        position = after(position, token.square()?)?;
        Some(())
    };
    turns.map_while(play).count()
}

/// The same from the usual start. It takes three moves to show a mirrored one.
pub fn opening_turns(tokens: &[Token], most: usize) -> usize {
    match legal_turns(Position::START, tokens, most) {
        0 => {
            let mirrored = Symmetry::MIRROR_COLUMNS.position(Position::START);
            Some(legal_turns(mirrored, tokens, most))
                .filter(|&turns| turns >= 3)
                .unwrap_or(0)
        }
        turns => turns,
    }
}

/// The tokens would begin a game, if one of the first two were mended or put in.
pub fn is_damaged_opening(tokens: &[Token]) -> bool {
    let turns: Vec<Token> = (tokens.iter().copied())
        .filter(Token::takes_a_turn)
        .take(6)
        .collect();
    let goes_on = |position: Position, rest: Option<&[Token]>| {
        let rest = rest.unwrap_or_default();
        let is_legal = |next| legal_turns(next, rest, 4) == rest.len().min(4);
        let mut mended = (position.legal_moves().iter()).filter_map(|it| after(position, it));
        rest.len() >= 2 && mended.any(is_legal)
    };
    let first = turns.first().and_then(Token::square);
    match first.and_then(|square| after(Position::START, square)) {
        Some(position) => {
            turns.get(1).is_some_and(|it| it.kind == Kind::Slip)
                || goes_on(position, turns.get(2..))
                || goes_on(position, turns.get(1..))
        }
        None => goes_on(Position::START, turns.get(1..)) || goes_on(Position::START, Some(&turns)),
    }
}

/// Two moves or more, all of which can be played from the start.
pub fn opens_whole(tokens: &[Token]) -> bool {
    let turns = tokens.iter().filter(|it| it.takes_a_turn()).count();
    turns >= 2 && opening_turns(tokens, turns) == turns
}

pub fn firmed(tokens: &[Token]) -> Vec<Token> {
    let standing = Standing::Firm;
    tokens.iter().map(|&it| Token { standing, ..it }).collect()
}

/// The number that some tokens begin with.
pub fn numbered(tokens: &[Token]) -> Option<u8> {
    match tokens.first()?.kind {
        Kind::Number(number, _) => Some(number),
        _ => None,
    }
}
