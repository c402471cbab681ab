//! `biteflip othello puzzles`

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use rand::seq::SliceRandom;
use serde_json::json;

use crate::cli::{Frontend, print_json};
use crate::engine::othello::coach::Idea;
use crate::game_core::chance::seeded;
use crate::learn::othello::stock::{self, Puzzle};
use crate::notation::othello::picture::{self, CAPTION, Diagram, SIDE};
use crate::text::othello::learn::{SheetText, Side};
use crate::text::{Language, Say};

/// A worksheet has so many diagrams side by side, and fills a page with so many.
const ACROSS: u32 = 3;
const PAGEFUL: u32 = 9;

/// Print the puzzles of the course, or make a worksheet of them
#[derive(Args)]
pub struct Puzzles {
    /// Only those on one idea
    #[arg(long, value_name = "NAME")]
    idea: Option<Idea>,
    /// Only those of one grade, from a first try to a club player's
    #[arg(long, value_name = "1-5", value_parser = value_parser!(u8).range(1..=5))]
    grade: Option<u8>,
    /// Draw so many at random [default: all of them, or 9 for a worksheet]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// Draw the same ones as any other run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object for each
    #[arg(long)]
    json: bool,
    /// Also write them as black-and-white diagrams, with an answer key to cut off
    #[arg(long, value_name = "FILE.svg")]
    worksheet: Option<PathBuf>,
}

impl Puzzles {
    pub fn run(self, frontend: &Frontend) -> Result<()> {
        let mut puzzles = stock::all().to_vec();
        puzzles.retain(|it| self.idea.is_none_or(|idea| it.idea == idea));
        ensure!(
            !puzzles.is_empty(),
            "that idea has a lesson, but no puzzles"
        );
        puzzles.retain(|it| self.grade.is_none_or(|grade| it.grade() == grade));
        ensure!(
            !puzzles.is_empty(),
            "that idea has no puzzles of that grade"
        );
        if let Some(count) = self.count.or(self.worksheet.as_ref().map(|_| PAGEFUL)) {
            puzzles.shuffle(&mut seeded(self.seed.unwrap_or_else(rand::random)));
            puzzles.truncate(count as usize);
            puzzles.sort_by_key(|puzzle| puzzle.difficulty());
        }
        if let Some(path) = &self.worksheet {
            let language = frontend.preferences(&frontend.store()?).0.language();
            let written = fs::write(path, worksheet(&puzzles, language));
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
        for puzzle in puzzles {
            let (board, answer) = (puzzle.position, puzzle.answer);
            let (idea, grade) = (puzzle.idea, puzzle.grade());
            match self.json {
                true => print_json(
                    &json!({"board": board, "idea": idea, "answers": [answer], "grade": grade}),
                )?,
                false => writeln!(io::stdout(), "{board}  {answer}  grade {grade}  {idea}")?,
            }
        }
        Ok(())
    }
}

/// Numbered diagrams, and under a line their answers in the same order.
fn worksheet(puzzles: &[Puzzle], language: Language) -> String {
    let (width, height) = (ACROSS * SIDE, SIDE + 2 * CAPTION);
    let rows = (puzzles.len() as u32).div_ceil(ACROSS);
    let (top, cut) = (3 * CAPTION, 3 * CAPTION + rows * height);
    let title = SheetText::Title.say(language);
    let mut drawings = vec![
        picture::text(width / 2, 2 * CAPTION, 28, &title),
        format!(r#"<path d="M0 {cut}h{width}" stroke="black" stroke-dasharray="8"/>"#),
        picture::text(width / 2, cut + CAPTION, 17, &SheetText::Key.say(language)),
    ];
    for (index, puzzle) in (0..).zip(puzzles) {
        let (number, x, row) = (index + 1, index % ACROSS * SIDE, index / ACROSS);
        let side = Side(puzzle.position.turn());
        let task = match puzzle.is_played_out() {
            true => SheetText::ToWin { number, side },
            false => SheetText::ToPlay { number, side },
        };
        let about = SheetText::About {
            idea: puzzle.idea,
            grade: puzzle.grade(),
        };
        let mut diagram = Diagram::new(puzzle.position);
        diagram.captions = vec![task.say(language), about.say(language)];
        drawings.push(diagram.at(x, top + row * height));
        let key = format!("{number}. {}", puzzle.answer);
        drawings.push(picture::text(
            x + SIDE / 2,
            cut + (row + 2) * CAPTION,
            17,
            &key,
        ));
    }
    picture::page(&title, width, cut + (rows + 2) * CAPTION, &drawings) + "\n"
}
