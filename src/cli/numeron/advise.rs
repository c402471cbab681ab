//! `biteflip numeron advise`

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use serde::Serialize;

use super::item_rule::SolverItems;
use crate::cli::print_json;
use crate::engine::numeron::{
    Advice, Contradiction, advise, advise_classic, question_word, survey,
};
use crate::game_core::numeron::{Clue, Code, Length, Question};
use crate::notation::numeron::{group_clues, parse_clue};
use crate::support::Stop;
use crate::text::{Language, Say};

/// More candidates than this are counted, and not listed.
const MOST_LISTED: u32 = 24;

const CLUE_FORMS: &str = "\
Clues:
  012=1-2        that call got 1 EAT 2 BITE; so do 012 1 2, 012 1H2B and 012 1A2B
  highlow=HLH    HIGH&LOW's answer
  slash=6        SLASH's answer
  target:7=2     7 is at place 2; target:7=none if it is absent
  reveal:2=5     DOUBLE showed that place 2 holds 5
  shuffle        the keeper reordered the digits
  change:3=L     the keeper changed the LOW digit at place 3";

/// Count the secrets that fit some clues, and suggest a call or an item
#[derive(Args)]
#[command(after_help = CLUE_FORMS)]
pub struct Advise {
    /// How many digits the secret has, 1 to 10
    #[arg(long, value_name = "N", default_value_t = Length::DEFAULT)]
    digits: Length,
    /// The items that may still be used
    #[arg(long, value_enum, value_name = "RULE", default_value_t = SolverItems::None)]
    items: SolverItems,
    /// What is known, in the order that it was learned
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    candidates: u32,
    call: Code,
    probe: bool,
    optimal: bool,
    /// Left out without the classic rule, and null when no item is to be used now.
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<Option<String>>,
}

impl Advise {
    pub fn run(mut self) -> Result<()> {
        self.clues = group_clues(&self.clues, self.digits);
        let read = |text: &String| {
            parse_clue(text, self.digits).with_context(|| format!("cannot read the clue {text:?}"))
        };
        let clues: Vec<Clue> = self.clues.iter().map(read).collect::<Result<_>>()?;
        let is_classic = self.items == SolverItems::Classic;
        let advise = if is_classic { advise_classic } else { advise };
        let advice = advise(self.digits, &clues, &Stop::default())
            .map_err(|contradiction| self.explain(contradiction))?;
        if !self.json {
            return self.describe(&clues, advice);
        }
        print_json(&Report {
            candidates: advice.candidates,
            call: advice.call,
            probe: advice.probe,
            optimal: advice.optimal,
            item: is_classic.then(|| advice.item.map(|_| question_word(advice.question()))),
        })
    }

    fn explain(&self, Contradiction { clue }: Contradiction) -> anyhow::Error {
        let (text, digits) = (&self.clues[clue], self.digits);
        match clue {
            0 => anyhow!(
                "contradiction: clue 1, {text:?}, cannot hold for any {digits}-digit secret"
            ),
            _ => anyhow!(
                "contradiction: clue {}, {text:?}, cannot hold after the clues before it",
                clue + 1
            ),
        }
    }

    fn describe(&self, clues: &[Clue], advice: Advice) -> Result<()> {
        let (mut out, call) = (io::stdout(), advice.call);
        if advice.candidates == 1 {
            return Ok(writeln!(out, "Call {call}: it is the only candidate.")?);
        }
        write!(out, "{} candidates", advice.candidates)?;
        if advice.candidates <= MOST_LISTED {
            write!(out, ":")?;
            for code in survey(self.digits, clues, &Stop::default()).sample {
                write!(out, " {code}")?;
            }
        }
        writeln!(out)?;
        match advice.question() {
            Question::Call(_) => describe_call(advice)?,
            item => writeln!(
                out,
                "Use {} now: it costs no call.",
                item.say(Language::English)
            )?,
        }
        let claim = match (advice.optimal, self.items) {
            (true, SolverItems::None) => "No call needs fewer calls on average.",
            (true, SolverItems::Classic) => "Nothing needs fewer calls on average.",
            (false, SolverItems::None) => "It is the best call found, and is not proven the best.",
            (false, SolverItems::Classic) => "It is the best found, and is not proven the best.",
        };
        Ok(writeln!(out, "{claim}")?)
    }
}

fn describe_call(advice: Advice) -> io::Result<()> {
    let kind = match advice.probe {
        true => "a probe: it cannot be the secret, but splits the candidates best",
        false => "which may be the secret",
    };
    let (call, answers, worst) = (advice.call, advice.groups, advice.worst_left);
    writeln!(
        io::stdout(),
        "Call {call}, {kind}.\nIt can get {answers} answers, and leaves at most {worst}."
    )
}
