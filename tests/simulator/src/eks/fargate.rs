//! Fargate profiles. A cluster creates or deletes one at a time.

use super::clusters::Cluster;
use super::{PROFILE, Surroundings, in_use_if, refuse_if};
use crate::error::{AwsError, Outcome};
use crate::json::{items, without};
use crate::lifecycle::{Lifecycle, Record};
use crate::random;
use crate::request::Request;

impl Cluster {
    pub(super) fn create_profile(&mut self, request: &Request, around: &Surroundings) -> Outcome {
        in_use_if(
            self.part(PROFILE, request).is_ok(),
            "A Fargate Profile already exists with this name in this cluster.",
        )?;
        self.check_no_profile_is_changing(request)?;
        let is_trusted = around.trusts(&request.input["podExecutionRoleArn"], "eks-fargate-pods");
        refuse_if(!is_trusted, "Misconfigured PodExecutionRole Trust Policy")?;
        let selectors = items(&request.input["selectors"]);
        let are_valid = (1..=5).contains(&selectors.len())
            && selectors.iter().all(|one| one["namespace"].is_string());
        refuse_if(!are_valid, "A profile has one to five selectors, each with a namespace.")?;

        let mut fields = without(request.input.clone(), &["clientRequestToken"]);
        if !request.has("subnets") {
            fields["subnets"] = self.own.fields["resourcesVpcConfig"]["subnetIds"].clone();
        }
        around.network(&fields["subnets"], self.vpc())?;
        ["subnets", "selectors"].into_iter().for_each(|list| {
            fields[list].as_array_mut().into_iter().for_each(|list| list.reverse())
        });
        let path = format!("{}/{}", request.text(PROFILE.key), random::uuid());
        let life = Lifecycle::passing(request, "CREATING", "ACTIVE");
        Ok(self.add(request, PROFILE, &path, Record { fields, life }))
    }

    pub(super) fn delete_profile(&mut self, request: &Request) -> Outcome {
        self.part(PROFILE, request)?;
        self.check_no_profile_is_changing(request)?;
        self.start_deleting(PROFILE, request)
    }

    fn check_no_profile_is_changing(&self, request: &Request) -> Result<(), AwsError> {
        for (name, other) in
            self.each(PROFILE).filter(|(name, _)| *name != request.text(PROFILE.key))
        {
            let message = format!(
                "The cluster currently has Fargate profile {name} in status {}",
                other.life.state()
            );
            in_use_if(other.life.is_in(&["CREATING", "DELETING"]), &message)?;
        }
        self.check_idle()
    }
}
