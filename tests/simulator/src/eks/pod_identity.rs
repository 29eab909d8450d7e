//! Pod identity associations: one for each service account, under an id that a client cannot compute.

use serde_json::{Value, json};

use super::clusters::Cluster;
use super::{ASSOCIATION, Surroundings, in_use_if, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{copy, pick, text, without};
use crate::lifecycle::Record;
use crate::random;
use crate::request::{Request, timestamp};

const KEY: &[&str] = &["namespace", "serviceAccount"];
const MUTABLE: &[&str] = &["roleArn", "targetRoleArn", "disableSessionTags", "policy"];

impl Cluster {
    pub(super) fn create_association(
        &mut self,
        request: &Request,
        around: &Surroundings,
    ) -> Outcome {
        around.check_pod_role(&request.input["roleArn"])?;
        self.add_association(request, without(request.input.clone(), &["clientRequestToken"]))
    }

    pub(super) fn add_association(&mut self, request: &Request, mut fields: Value) -> Outcome {
        for (id, other) in self.each(ASSOCIATION) {
            in_use_if(
                pick(&other.fields, KEY) == pick(&fields, KEY),
                &format!("Association already exists: {id}"),
            )?;
        }
        let id = format!("a-{}", random::hex(17));
        fields["associationId"] = id.as_str().into();
        fields["externalId"] = format!("{}/{}/{id}", request.region, self.name()).into();
        fields["disableSessionTags"] = (fields["disableSessionTags"] == true).into();
        Ok(self.add(request, ASSOCIATION, &id, Record::steady(fields)))
    }

    pub(super) fn update_association(
        &mut self,
        request: &Request,
        around: &Surroundings,
    ) -> Outcome {
        let fields = &mut self.part_mut(ASSOCIATION, request)?.fields;
        refuse_if(
            !MUTABLE.iter().any(|member| request.has(member)),
            "At least one field must be updated.",
        )?;
        request.input.get("roleArn").map(|role| around.check_pod_role(role)).transpose()?;
        copy(fields, request.input, MUTABLE);
        MUTABLE
            .iter()
            .filter(|member| request.input[member] == "")
            .for_each(|member| fields[member] = Value::Null);
        fields["modifiedAt"] = timestamp().into();
        self.describe(ASSOCIATION, request)
    }

    pub(super) fn list_associations(&self, request: &Request) -> Outcome {
        let is_asked_for = |record: &Record| {
            KEY.iter().all(|member| request.admits(member, text(&record.fields[member])))
        };
        request.page(
            ASSOCIATION.list,
            self.each(ASSOCIATION).filter(|(_, record)| is_asked_for(record)),
            |record| {
                let mut row = json!({ "clusterName": self.name() });
                copy(
                    &mut row,
                    &record.fields,
                    &[KEY, &["associationArn", "associationId", "ownerArn"]].concat(),
                );
                row
            },
        )
    }
}

impl Surroundings<'_> {
    pub(super) fn check_pod_role(&self, role: &Value) -> Result<(), AwsError> {
        refuse_if(
            self.iam.trust_of(text(role)).is_none(),
            "Role provided in the request does not exist.",
        )?;
        refuse_if(!self.trusts(role, "pods.eks"), "Trust policy of the role provided is invalid.")
    }
}
