needs:
  - {kind: ec2.Vpc, name: example}
  - {kind: ec2.Subnet, name: a}
  - {kind: ec2.Subnet, name: b, with: {cidrBlock: 10.0.1.0/24}}
stories:
  - - vpcIdRef: {name: example}
      ingress: &first
        - {ruleNumber: 100, ruleAction: allow, protocol: "6", portRange: {from: 443, to: 444}, cidrBlock: 10.0.0.0/16}
        - {ruleNumber: 110, ruleAction: allow, protocol: "50", cidrBlock: 192.0.2.0/24}
      egress: *first
      tags: {team: a, stage: test}
    - ingress: &second
        - {ruleNumber: 100, ruleAction: deny, protocol: "17", portRange: {from: 53, to: 54}, cidrBlock: 10.1.0.0/16}
        - {ruleNumber: 120, ruleAction: allow, protocol: "58", icmpTypeCode: {type: 128, code: -1}, ipv6CidrBlock: "2001:db8::/32"}
      egress: *second
      subnetIdRefs: [{name: a}]
      tags: {team: b, cost: c}
    - ingress: &third [{ruleNumber: 100, ruleAction: allow, protocol: "-1", ipv6CidrBlock: "::/0"}]
      egress: *third
      subnetIdRefs: [{name: b}]
    - {ingress: null, egress: null, subnetIdRefs: null, tags: null}
drift: [DeleteNetworkAclEntry, {NetworkAclId: $id, Egress: false, RuleNumber: 110}]
destroy: [[DeleteNetworkAcl, {NetworkAclId: $id}]]
smallEdit: {tags: {extra: e}}
lists:
  ingress: &rules
    items:
      - {ruleNumber: 200, ruleAction: allow, protocol: "-1", cidrBlock: 10.1.0.0/16}
      - {ruleNumber: 300, ruleAction: allow, protocol: "-1", cidrBlock: 10.2.0.0/16}
  egress: *rules
  subnetIds: {items: [$a, $b], unnamed: true}
