needs:
  - {kind: ec2.Vpc, name: example}
  - {kind: ec2.SecurityGroup, name: peer}
stories:
  - - vpcIdRef: {name: example}
      ingress:
        - {ipProtocol: tcp, fromPort: 443, toPort: 443, cidrIpv4: 10.0.0.0/16, description: first}
        - {ipProtocol: "50", cidrIpv4: 192.0.2.0/24}
      egress: [{ipProtocol: tcp, fromPort: 443, toPort: 443, cidrIpv4: 10.0.0.0/16, description: first}]
      tags: {team: a, stage: test}
    - ingress: &rules
        - {ipProtocol: tcp, fromPort: 443, toPort: 443, cidrIpv4: 10.0.0.0/16, description: second}
        - {ipProtocol: tcp, fromPort: 443, toPort: 443, cidrIpv6: "2001:db8::/32", description: third}
        - {ipProtocol: udp, fromPort: 53, toPort: 54, prefixListId: pl-0a}
        - {ipProtocol: icmp, fromPort: 8, toPort: 0, cidrIpv4: 198.51.100.0/24}
        - {ipProtocol: "-1", referencedGroupIdRef: {name: peer}, description: fourth}
      egress: *rules
      tags: {team: b, cost: c}
    - ingress: &plain [{ipProtocol: tcp, fromPort: 443, toPort: 443, cidrIpv4: 10.0.0.0/16}]
      egress: *plain
    - {ingress: null, egress: null, tags: null}
drift:
  - RevokeSecurityGroupIngress
  - {GroupId: $GroupId, IpPermissions: [{IpProtocol: "50", IpRanges: [{CidrIp: 192.0.2.0/24}]}]}
smallEdit: {tags: {extra: e}}
lists:
  ingress: &rules {item: {ipProtocol: tcp, fromPort: 443, toPort: 443, cidrIpv4: 10.$n.0.0/16}, quota: 60}
  egress: *rules
