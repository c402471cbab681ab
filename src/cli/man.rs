//! `biteflip man`: one manual page for the program and all its subcommands.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Command, CommandFactory};

use super::Cli;

const EXAMPLES: &str = "\
Examples:
  biteflip man | man -l -
  biteflip man > ~/.local/share/man/man1/biteflip.1";

const CLOSING_SECTIONS: &str = "\
.SH ENVIRONMENT
.TP
.B BITEFLIP_HOME
Keeps the settings and the saved games in this folder, and not in the usual ones.
.TP
.B NO_COLOR
Chooses the monochrome theme.
.TP
.BR LC_ALL \", \" LC_MESSAGES \", \" LANG
Choose the language, unless the settings or a flag do.
.SH \"EXIT STATUS\"
0 when done, 1 for bad input or a failure, 2 for bad usage.
";

/// Print the manual page, in roff
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Man {}

type Section = fn(&clap_mangen::Man, &mut dyn Write) -> io::Result<()>;

impl Man {
    pub fn run(self) -> Result<()> {
        let command = Cli::command();
        let man = clap_mangen::Man::new(command.clone());
        let mut page = Vec::new();
        man.render_title(&mut page)?;
        for (title, section) in [
            ("NAME", clap_mangen::Man::render_name_section as Section),
            ("SYNOPSIS", clap_mangen::Man::render_synopsis_section),
            ("DESCRIPTION", clap_mangen::Man::render_description_section),
            ("OPTIONS", clap_mangen::Man::render_options_section),
        ] {
            writeln!(page, ".SH {title}")?;
            write_body(&mut page, &man, section)?;
        }
        write_examples(&mut page, &command)?;
        writeln!(page, ".SH COMMANDS")?;
        write_subcommands(&mut page, &command, "biteflip")?;
        page.extend(CLOSING_SECTIONS.bytes());
        Ok(io::stdout().write_all(&page)?)
    }
}

fn write_subcommands(page: &mut Vec<u8>, parent: &Command, path: &str) -> io::Result<()> {
    for command in parent
        .get_subcommands()
        .filter(|command| !command.is_hide_set())
    {
        let path = format!("{path} {}", command.get_name());
        let man = clap_mangen::Man::new(command.clone().bin_name(&path).disable_help_flag(true));
        writeln!(page, ".SS \"{path}\"")?;
        for section in [
            clap_mangen::Man::render_synopsis_section as Section,
            clap_mangen::Man::render_description_section,
            clap_mangen::Man::render_options_section,
        ] {
            writeln!(page, ".PP")?;
            write_body(page, &man, section)?;
        }
        write_examples(page, command)?;
        write_subcommands(page, command, &path)?;
    }
    Ok(())
}

/// A section without its headings, and without the definitions that each rendering starts with.
fn write_body(page: &mut Vec<u8>, man: &clap_mangen::Man, section: Section) -> io::Result<()> {
    let mut roff = Vec::new();
    section(man, &mut roff)?;
    String::from_utf8_lossy(&roff)
        .lines()
        .filter(|line| {
            ![".SH", ".ie", ".el"]
                .iter()
                .any(|request| line.starts_with(request))
        })
        .try_for_each(|line| writeln!(page, "{line}"))
}

/// The text that follows a command's help, with its lines kept as they are.
fn write_examples(page: &mut Vec<u8>, command: &Command) -> io::Result<()> {
    let Some(examples) = command.get_after_help() else {
        return Ok(());
    };
    writeln!(page, ".PP\n.nf")?;
    for line in examples.to_string().lines() {
        let line = line
            .replace('\\', "\\e")
            .replace('-', "\\-")
            .replace('\'', "\\*(Aq");
        writeln!(page, "\\&{line}")?;
    }
    writeln!(page, ".fi")
}
