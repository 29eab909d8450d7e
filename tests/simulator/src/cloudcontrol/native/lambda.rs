//! Lambda's functions. Their code is not kept.

use serde_json::{Value, json};

use super::Store;
use crate::error::Outcome;
use crate::json::{pick, text, with_defaults, without};

const FUNCTION: &str = "AWS::Lambda::Function";
const VERSION: &str = "AWS::Lambda::Version";

/// The members that a request, a reply and the type all have.
const PROPERTIES: [&str; 13] = [
    "Architectures",
    "Description",
    "Environment",
    "EphemeralStorage",
    "FunctionName",
    "Handler",
    "LoggingConfig",
    "MemorySize",
    "PackageType",
    "Role",
    "Runtime",
    "Timeout",
    "TracingConfig",
];

impl Store<'_> {
    pub(super) fn lambda(&mut self) -> Outcome {
        if self.request.operation == "CreateFunction" {
            return self.create_function();
        }
        let name = self.request.text("FunctionName");
        let model = self.get(FUNCTION, name, "ResourceNotFoundException")?;
        match self.request.operation {
            "GetFunction" => {
                let tags = model["Tags"].as_array().into_iter().flatten();
                let tags =
                    Value::from_iter(tags.map(|tag| (text(&tag["Key"]), tag["Value"].clone())));
                Ok(
                    json!({ "Configuration": configuration(&model, None), "Code": { "RepositoryType": "S3" }, "Tags": tags }),
                )
            }
            "GetFunctionCodeSigningConfig" => Ok(json!({ "FunctionName": name })),
            "ListVersionsByFunction" => {
                let own = self.all(VERSION).filter(|version| version["FunctionName"] == name);
                let versions = [None].into_iter().chain(own.map(Some));
                Ok(
                    json!({ "Versions": Value::from_iter(versions.map(|version| configuration(&model, version))) }),
                )
            }
            _ => Err(self.request.unsupported()),
        }
    }

    fn create_function(&mut self) -> Outcome {
        let (input, name) = (self.request.input, self.request.text("FunctionName"));
        let arn = self.request.arn(&format!("function:{name}"));
        let tags = input["Tags"].as_object().into_iter().flatten();
        let defaults = json!({
            "Arn": arn,
            "Architectures": ["x86_64"],
            "Code": without(input["Code"].clone(), &["ZipFile"]),
            "EphemeralStorage": { "Size": 512 },
            "LoggingConfig": { "LogFormat": "Text", "LogGroup": format!("/aws/lambda/{name}") },
            "MemorySize": 128,
            "PackageType": "Zip",
            "Tags": Value::from_iter(tags.map(|(key, value)| json!({ "Key": key, "Value": value }))),
            "Timeout": 3,
            "TracingConfig": { "Mode": "PassThrough" },
        });
        let model = self.put(FUNCTION, with_defaults(&pick(input, &PROPERTIES), defaults))?;
        if input["Publish"] == true {
            self.put(
                VERSION,
                json!({ "FunctionName": name, "FunctionArn": format!("{arn}:1"), "Version": "1" }),
            )?;
        }
        Ok(configuration(&model, None))
    }
}

fn configuration(model: &Value, version: Option<&Value>) -> Value {
    let latest = json!({ "FunctionArn": model["Arn"], "Version": "$LATEST" });
    let own = pick(version.unwrap_or(&latest), &["FunctionArn", "Version"]);
    let state =
        json!({ "State": "Active", "LastUpdateStatus": "Successful", "CodeSha256": "unknown" });
    with_defaults(&pick(model, &PROPERTIES), with_defaults(&own, state))
}
