needs:
  - {kind: route53.HostedZone, name: example}
stories:
  - - hostedZoneIdRef: {name: example}
      name: shop.example.com
      type: A
      ttl: 300
      resourceRecords: [{value: 192.0.2.1}, {value: 192.0.2.2}]
    - {ttl: 60, resourceRecords: [{value: 192.0.2.2}, {value: 192.0.2.3}]}
    - {ttl: null, resourceRecords: null, aliasTarget: {dnsName: www.example.com., hostedZoneIdRef: {kind: route53.HostedZone, name: example}, evaluateTargetHealth: true}}
    - {ttl: 30, resourceRecords: [{value: 192.0.2.4}], aliasTarget: null}
  - - {hostedZoneIdRef: {name: example}, name: api.example.com, type: CNAME, setIdentifier: blue, weight: 10, ttl: 60, resourceRecords: [{value: blue.example.com}]}
    - {weight: 20, healthCheckId: check-a}
    - {weight: null, healthCheckId: null, latencyRegion: eu-west-1}
    - {latencyRegion: null, failover: PRIMARY}
    - {failover: null, geoLocation: {countryCode: US, subdivisionCode: WA}}
    - {geoLocation: {continentCode: EU}}
    - {geoLocation: null, geoProximityLocation: {awsRegion: eu-west-1, bias: 10}}
    - {geoProximityLocation: {localZoneGroup: us-west-2-lax-1}}
    - {geoProximityLocation: {coordinates: {latitude: "49.22", longitude: "-74.01"}}}
    - {geoProximityLocation: null, cidrRoutingConfig: {collectionId: 0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f, locationName: office}}
    - {cidrRoutingConfig: null, multiValueAnswer: true}
    - {multiValueAnswer: null, weight: 1}
drift:
  - ChangeResourceRecordSets
  - HostedZoneId: $HostedZoneId
    ChangeBatch: {Changes: [{Action: UPSERT, ResourceRecordSet: {Name: $id, Type: A, TTL: 5, ResourceRecords: $ResourceRecords}}]}
destroy:
  - - ChangeResourceRecordSets
    - HostedZoneId: $HostedZoneId
      ChangeBatch: {Changes: [{Action: DELETE, ResourceRecordSet: {Name: $id, Type: A, TTL: $TTL, ResourceRecords: $ResourceRecords}}]}
smallEdit: {ttl: 90}
