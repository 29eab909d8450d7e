//! The engines on offer. Their versions are made up.

use serde_json::{Value, json};

use super::{bad_mix, bad_mix_if};
use crate::error::AwsError;
use crate::json::text;

pub(super) struct Engine {
    pub name: &'static str,
    /// Oldest first.
    versions: &'static [&'static str],
    /// The default of each major version, which is not its newest. The last is the engine's.
    defaults: &'static [&'static str],
    pub port: i64,
    pub license: &'static str,
    pub logs: &'static [&'static str],
    pub longest_password: usize,
    /// Those of [`PECULIAR`] that it takes.
    takes: &'static [&'static str],
}

const MYSQL_LOGS: &[&str] = &["audit", "error", "general", "iam-db-auth-error", "slowquery"];

/// Members that only some engines take.
const PECULIAR: [&str; 3] = ["CharacterSetName", "NcharCharacterSetName", "Timezone"];

static ENGINES: [Engine; 6] = [
    Engine {
        name: "aurora-postgresql",
        versions: &["16.6"],
        defaults: &["16.6"],
        port: 5432,
        license: "postgresql-license",
        logs: &[],
        longest_password: 99,
        takes: &[],
    },
    Engine {
        name: "oracle-ee",
        versions: &["19.0"],
        defaults: &["19.0"],
        port: 1521,
        license: "bring-your-own-license",
        logs: &["alert", "audit", "listener", "oemagent", "trace"],
        longest_password: 30,
        takes: &["CharacterSetName", "NcharCharacterSetName"],
    },
    Engine {
        name: "sqlserver-ex",
        versions: &["16.00.4175"],
        defaults: &["16.00.4175"],
        port: 1433,
        license: "license-included",
        logs: &["error"],
        longest_password: 128,
        takes: &["CharacterSetName", "Timezone"],
    },
    Engine {
        name: "postgres",
        versions: &["15.7", "15.8", "16.3", "16.4", "16.6", "17.2", "17.4"],
        defaults: &["15.7", "16.4", "17.2"],
        port: 5432,
        license: "postgresql-license",
        logs: &["iam-db-auth-error", "postgresql", "upgrade"],
        longest_password: 128,
        takes: &[],
    },
    Engine {
        name: "mysql",
        versions: &["8.0.39", "8.0.40", "8.0.41", "8.4.3", "8.4.4"],
        defaults: &["8.0.40", "8.4.3"],
        port: 3306,
        license: "general-public-license",
        logs: MYSQL_LOGS,
        longest_password: 41,
        takes: &[],
    },
    Engine {
        name: "mariadb",
        versions: &["10.11.9", "10.11.10", "11.4.4", "11.4.5"],
        defaults: &["10.11.9", "11.4.4"],
        port: 3306,
        license: "general-public-license",
        logs: MYSQL_LOGS,
        longest_password: 41,
        takes: &[],
    },
];

impl Engine {
    /// The one that an input or an instance names.
    pub fn of(fields: &Value) -> Result<&'static Self, AwsError> {
        let name = text(&fields["Engine"]);
        let found = ENGINES.iter().find(|engine| engine.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            AwsError::new(400, "InvalidParameterValue", format!("Invalid DB engine: {name}"))
        })
    }

    pub fn take_peculiar(&self, fields: &mut Value, input: &Value) -> Result<(), AwsError> {
        for member in PECULIAR.into_iter().filter(|member| !input[member].is_null()) {
            bad_mix_if(!self.takes.contains(&member), format!("{} takes no {member}.", self.name))?;
            fields[member] = input[member].clone();
        }
        Ok(())
    }

    /// The full version that a full or a major version, or none, stands for.
    pub fn version(&self, asked: Option<&str>) -> Result<&'static str, AwsError> {
        let exact = self.versions.iter().copied().find(|version| Some(*version) == asked);
        let mut defaults = self.defaults.iter().copied();
        let default = defaults.rfind(|version| asked.is_none_or(|asked| major(version) == asked));
        exact.or(default).ok_or_else(|| {
            bad_mix(format!("Cannot find version {} for {}", asked.unwrap_or_default(), self.name))
        })
    }

    /// The version to move to. Naming only the current major version changes nothing.
    pub fn upgrade(&self, from: &str, asked: &str, allows_major: bool) -> Result<String, AwsError> {
        if asked == major(from) {
            return Ok(from.to_owned());
        }
        let to = self.version(Some(asked))?;
        let rank = |version: &str| self.versions.iter().position(|known| *known == version);
        bad_mix_if(
            rank(to) < rank(from),
            format!("Cannot upgrade {} from {from} to {to}", self.name),
        )?;
        bad_mix_if(
            major(to) != major(from) && !allows_major,
            "The AllowMajorVersionUpgrade flag must be present when upgrading to a new major \
             version.",
        )?;
        Ok(to.to_owned())
    }
}

fn major(version: &str) -> &str {
    version.rsplit_once('.').map_or(version, |(major, _)| major)
}

pub(super) fn parameter_groups(name: &str, status: &str) -> Value {
    json!([{ "DBParameterGroupName": name.to_lowercase(), "ParameterApplyStatus": status }])
}

pub(super) fn option_groups(name: &str) -> Value {
    json!([{ "OptionGroupName": name.to_lowercase(), "Status": "in-sync" }])
}

/// An instance without groups of its own has those of its major version.
pub(super) fn fill_default_groups(fields: &mut Value) {
    let (engine, version) = (text(&fields["Engine"]), major(text(&fields["EngineVersion"])));
    let parameters = format!("default.{engine}{version}");
    let options = format!("default:{engine}-{}", version.replace('.', "-"));
    let is_default = |name: &Value| {
        name.is_null() || text(name).starts_with("default.") || text(name).starts_with("default:")
    };
    if is_default(&fields["DBParameterGroups"][0]["DBParameterGroupName"]) {
        fields["DBParameterGroups"] = parameter_groups(&parameters, "in-sync");
    }
    if is_default(&fields["OptionGroupMemberships"][0]["OptionGroupName"]) {
        fields["OptionGroupMemberships"] = option_groups(&options);
    }
}
