# What `plan`, `diff`, `explain` and `import` give to computed attributes whose form modules rely on.
# Each provider's entry is a `values` mapping. REGION stands for the region in the provider's block.
# A resource is here only if modules take its attribute apart, since all its instances get the one value.

hashicorp/aws:
  data.aws_availability_zones:
    id: REGION
    names: [REGIONa, REGIONb, REGIONc]
    zone_ids: [az1, az2, az3]
    group_names: [REGION]
  data.aws_partition: {id: aws, partition: aws, dns_suffix: amazonaws.com, reverse_dns_prefix: com.amazonaws}
  data.aws_region: {id: REGION, name: REGION, region: REGION, endpoint: ec2.REGION.amazonaws.com}
  data.aws_regions: {names: [us-east-1, us-west-2, eu-west-1]}
  data.aws_caller_identity:
    id: "123456789012"
    account_id: "123456789012"
    arn: arn:aws:iam::123456789012:user/invented
    user_id: AIDAINVENTED
  data.aws_iam_session_context:
    issuer_arn: arn:aws:iam::123456789012:role/invented
    issuer_name: invented
  data.aws_iam_policy_document:
    json: &policy '{"Version":"2012-10-17","Statement":[]}'
    minified_json: *policy
  data.aws_iam_policy: {policy: *policy}
  data.aws_iam_role: {assume_role_policy: *policy}
  data.aws_service_principal: {suffix: amazonaws.com}
  data.aws_organizations_organization: {id: o-invented00, master_account_id: "123456789012"}
  data.aws_elb_service_account: {id: "123456789012", arn: "arn:aws:iam::123456789012:root"}
  data.aws_default_tags: {tags: {}}
  data.aws_vpc: &vpc {cidr_block: 10.0.0.0/16, ipv6_cidr_block: "2001:db8:0:100::/56"}
  data.aws_subnet: {cidr_block: 10.0.0.0/24, availability_zone: REGIONa}
  data.aws_subnets: {ids: [subnet-invented1, subnet-invented2, subnet-invented3]}
  data.aws_prefix_list: {cidr_blocks: [192.0.2.0/24]}
  data.aws_ip_ranges: {cidr_blocks: [192.0.2.0/24], ipv6_cidr_blocks: ["2001:db8::/32"]}
  data.aws_ec2_instance_type: {default_vcpus: 2, memory_size: 4096, maximum_network_cards: 1}
  data.aws_eks_cluster: &cluster
    endpoint: https://invented.eks.example.com
    certificate_authority: [{data: aW52ZW50ZWQ=}]
    identity: [{oidc: [{issuer: "https://oidc.eks.example.com/id/INVENTED"}]}]
  aws_eks_cluster: *cluster
  aws_lambda_function: {arn: "arn:aws:lambda:REGION:123456789012:function:invented"}
  aws_vpc: *vpc

hashicorp/google:
  data.google_client_config: {project: invented-project, region: REGION, zone: REGION-a}
  data.google_client_openid_userinfo: {email: invented@example.com}
  data.google_project: {number: "123456789012"}
  data.google_compute_zones: {names: [REGION-a, REGION-b, REGION-c]}
  data.google_compute_regions: {names: [us-central1, us-east1, europe-west1]}
  data.google_compute_subnetwork: {ip_cidr_range: 10.0.0.0/20, gateway_address: 10.0.0.1}
  data.google_compute_default_service_account: {email: 123456789012-compute@developer.gserviceaccount.com}
  data.google_netblock_ip_ranges:
    cidr_blocks: [192.0.2.0/24, "2001:db8::/32"]
    cidr_blocks_ipv4: [192.0.2.0/24]
    cidr_blocks_ipv6: ["2001:db8::/32"]
  data.google_iam_policy: {policy_data: '{"bindings":[]}'}

hashicorp/azurerm:
  data.azurerm_client_config:
    client_id: 00000000-0000-0000-0000-000000000001
    object_id: 00000000-0000-0000-0000-000000000002
    subscription_id: &subscription 00000000-0000-0000-0000-000000000003
    tenant_id: &tenant 00000000-0000-0000-0000-000000000004
  data.azurerm_subscription:
    id: /subscriptions/00000000-0000-0000-0000-000000000003
    subscription_id: *subscription
    tenant_id: *tenant
  data.azurerm_resource_group:
    id: /subscriptions/00000000-0000-0000-0000-000000000003/resourceGroups/invented
    location: westeurope
    tags: {}
  data.azurerm_location:
    zone_mappings:
      - {logical_zone: "1", physical_zone: az1}
      - {logical_zone: "2", physical_zone: az2}
      - {logical_zone: "3", physical_zone: az3}
  data.azurerm_virtual_network: {address_space: [10.0.0.0/16], location: westeurope}
  data.azurerm_subnet: {address_prefix: 10.0.0.0/24, address_prefixes: [10.0.0.0/24]}
