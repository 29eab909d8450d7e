needs:
  - {kind: iam.Policy, name: read}
  - {kind: iam.Policy, name: write}
stories:
  - - roleName: Deploy
      path: /teams/
      description: first
      assumeRolePolicyDocument: |
        {"Version": "2012-10-17", "Statement": [
          {"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"}, "Action": "sts:AssumeRole"}
        ]}
      permissionsBoundaryRef: {name: read}
      managedPolicyArns: [&admin "arn:aws:iam::aws:policy/AdministratorAccess"]
      tags: {team: a, stage: test}
    - description: second
      assumeRolePolicyDocument: |
        {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::210987654321:root"}, "Action": "sts:AssumeRole"}]}
      maxSessionDuration: 7200
      maxSigninSessionDuration: 7200
      permissionsBoundaryRef: {name: write}
      managedPolicyArns: null
      managedPolicyArnRefs: [{name: write}, {name: read}]
      inlinePolicies:
        logs: '{ "Statement": {"Effect": "Allow", "Action": "logs:*", "Resource": "*"} }'
        queues: '{ "Statement": {"Effect": "Allow", "Action": "sqs:*", "Resource": "*"} }'
        topics: '{ "Statement": {"Effect": "Allow", "Action": "sns:*", "Resource": "*"} }'
      tags: {team: b, cost: c}
    - inlinePolicies: {logs: '{"Statement": {"Effect": "Deny", "Action": "logs:*", "Resource": "*"}}'}
      description: null
      maxSessionDuration: null
      maxSigninSessionDuration: null
      permissionsBoundaryRef: null
      managedPolicyArnRefs: null
      tags: null
    - inlinePolicies: null
drift: [DetachRolePolicy, {RoleName: $RoleName, PolicyArn: *admin}]
destroy:
  - [DetachRolePolicy, {RoleName: $RoleName, PolicyArn: *admin}]
  - [DeleteRole, {RoleName: $RoleName}]
smallEdit: {description: third}
lists:
  managedPolicyArns: {item: "arn:aws:iam::aws:policy/Policy$n", quota: 10}
  # The quota is one of size.
  inlinePolicies:
    item: {policy-$n: '{"Version": "2012-10-17", "Statement": {"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::$long"}}'}
    quota: 3
