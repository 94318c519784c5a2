//! Finds settings that are forbidden, contradict each other or name a missing column.

use crate::bank::model::{
    Fault, FaultKind, MAX_SETTINGS, Reading, Role, Setting, SettingFault, Settings,
};

pub fn faults(reading: &Reading, settings: &Settings, is_strict: bool) -> Vec<Fault> {
    let fault = |(index, (offset, setting)): (usize, &(usize, Setting))| {
        let contradicted = settings.iter().take(index).find(|other| other.contradicts(setting));
        let fault = if is_strict && setting.gets_around_the_rules() {
            SettingFault::ForbiddenWhenStrict
        } else if let Some(other) = contradicted {
            SettingFault::Contradiction(other.clone())
        } else if index == MAX_SETTINGS {
            SettingFault::TooManySettings
        } else {
            of_column(setting, reading, settings)?
        };
        Some(FaultKind::Setting(fault).at(*offset))
    };
    settings.lines.iter().enumerate().filter_map(fault).collect()
}

fn of_column(setting: &Setting, reading: &Reading, settings: &Settings) -> Option<SettingFault> {
    let Setting::Column(_, Some(column)) = *setting else { return None };
    let headers = reading.tables.iter().filter_map(|table| table.header.as_ref());
    let width = reading.rows().chain(headers).map(|row| row.width).max()?;
    if column >= width {
        return Some(SettingFault::NoColumn(width));
    }
    let leaves_no_phrase = !settings.decides(&Setting::Column(Role::Phrase, None))
        && reading.tables.iter().all(|table| table.columns.roles.phrase >= width);
    leaves_no_phrase.then_some(SettingFault::NoPhraseColumn)
}
