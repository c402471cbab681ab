use encoding_rs::SHIFT_JIS;

use super::*;
use crate::store::settings::Settings;
#[cfg(unix)]
use crate::store::settings::{Language, ThemeName};

/// What a file holds after a change.
fn changed(before: &[u8], change: impl FnOnce(&mut Settings)) -> Vec<u8> {
    let (folder, store) = store();
    let path = folder.path().join("settings.toml");
    fs::write(&path, before).unwrap();
    store.change_settings(change).unwrap();
    fs::read(&path).unwrap()
}

#[test]
fn a_change_touches_one_value_in_every_form_of_file() {
    let forms: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| SHIFT_JIS.encode(text).0.into(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect()
        },
    ];
    let text =
        "# わたしの設定\ntheme   = 'dark'\nascii = false # by day\nopenings = 'はるこ'\n\n# end\n";
    for form in forms {
        let after = changed(&form(text), |settings| {
            assert_eq!(settings.openings, Some("はるこ".into()));
            settings.ascii = true;
        });
        let after = String::from_utf8(after).unwrap().replace('\r', "");
        assert_eq!(after, text.replace("false", "true"));
    }
}

#[test]
fn comments_outlive_the_line_that_they_stood_by() {
    for (before, after) in [
        ("# My notes\nlanguage = \"en\"\n", "# My notes\n"),
        (
            "# My notes\nlanguage = \"en\" # why\n\n# Colours\ntheme = \"light\"\n",
            "# My notes\n# why\n\n# Colours\ntheme = \"light\"\n",
        ),
    ] {
        let text = changed(before.as_bytes(), |settings| settings.language = None);
        assert_eq!(String::from_utf8(text).unwrap(), after);
    }
}

#[test]
fn a_name_that_shift_jis_cannot_hold_is_not_garbled() {
    let before = SHIFT_JIS.encode("# せってい\n").0;
    let after = changed(&before, |settings| settings.openings = Some("Renée".into()));
    let after = String::from_utf8(after).unwrap();
    assert!(after.contains("# せってい") && after.contains("Renée"));
}

#[test]
fn a_mistake_is_named_by_line_and_left_there() {
    let (folder, store) = store();
    let path = folder.path().join("settings.toml");
    for bytes in [
        &b"ascii = true\n\ntheme = \"pink\"\n"[..],
        b"\n\nthem = \"light\"\n",
        b"\n\nascii = \n",
    ] {
        fs::write(&path, bytes).unwrap();
        let problem = store.settings().unwrap_err().problem;
        assert!(
            matches!(problem, Problem::Mistake { line: 3, .. }),
            "{problem:?}"
        );
        assert!(
            store
                .change_settings(|settings| settings.animation = false)
                .is_err()
        );
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_permissions_are_kept_and_obeyed() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (folder, store) = store();
    let (link, target) = (
        folder.path().join("settings.toml"),
        folder.path().join("mine.toml"),
    );
    symlink("mine.toml", &link).unwrap();
    store
        .change_settings(|settings| settings.language = Some(Language::Japanese))
        .unwrap();
    for (mode, theme) in [(0o664, ThemeName::Mono), (0o444, ThemeName::Light)] {
        fs::set_permissions(&target, fs::Permissions::from_mode(mode)).unwrap();
        let changed = store.change_settings(move |settings| settings.theme = theme);
        assert_eq!(changed.is_ok(), mode == 0o664);
        assert_eq!(
            target.metadata().unwrap().permissions().mode() & 0o777,
            mode
        );
    }
    assert!(link.is_symlink());
    assert_eq!(store.settings().unwrap().theme, ThemeName::Mono);
}

#[test]
fn a_players_own_line_is_named_and_the_rest_of_the_file_applies() {
    let (folder, store) = store();
    fs::write(
        folder.path().join("settings.toml"),
        "name = 'Zed'\nascii = true\n",
    )
    .unwrap();
    let (settings, problem) = Store::at(folder.path()).settings_or_defaults();
    assert!(settings.ascii && !store.players()[0].is_named);
    assert_eq!(problem.unwrap().problem, Problem::PlayersOwn("name"));
}
