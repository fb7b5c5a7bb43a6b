tags: [realistic]
providers:
  hashicorp/aws:
    schema: 6.46.0
    values:
      data.aws_availability_zones: {names: [eu-west-1a, eu-west-1b, eu-west-1c]}
      data.aws_caller_identity: {account_id: "111122223333"}
      data.aws_partition: {partition: aws}
    replace:
      aws_subnet: [cidr_block, availability_zone]
      aws_launch_template: [name_prefix]
cases:
  - name: a-network-with-tiers-of-subnets-gains-a-gateway-in-each-zone
    config: |
      variable "tiers" {
        type = map(object({ slot = number, public = optional(bool, false), tags = optional(map(string), {}) }))
        default = {
          edge = { slot = 0, public = true, tags = { Balancer = 1 } }
          apps = { slot = 1 }
        }
      }
      variable "shared_gateway" { default = true }

      data "aws_availability_zones" "up" {
        state = "available"
        filter {
          name   = "opt-in-status"
          values = ["opt-in-not-required"]
        }
      }

      locals {
        zones = slice(data.aws_availability_zones.up.names, 0, 2)
        subnets = merge([for tier, spec in var.tiers : {
          for place, zone in local.zones : "${tier}-${substr(zone, -1, 1)}" => merge(spec, {
            zone = zone
            cidr = cidrsubnet(aws_vpc.main.cidr_block, 6, spec.slot * 4 + place)
          })
        }]...)
        private       = { for key, subnet in local.subnets : key => subnet if !subnet.public }
        public_in     = { for key, subnet in local.subnets : subnet.zone => key if subnet.public }
        gateway_zones = var.shared_gateway ? [local.zones[0]] : local.zones
      }

      resource "aws_vpc" "main" {
        cidr_block           = "10.40.0.0/16"
        enable_dns_hostnames = true
      }
      resource "aws_subnet" "tier" {
        for_each                = local.subnets
        vpc_id                  = aws_vpc.main.id
        cidr_block              = each.value.cidr
        availability_zone       = each.value.zone
        map_public_ip_on_launch = each.value.public
        tags                    = merge({ Name = each.key }, each.value.tags)
      }
      resource "aws_nat_gateway" "out" {
        for_each  = toset(local.gateway_zones)
        subnet_id = aws_subnet.tier[local.public_in[each.key]].id
      }
      resource "aws_route_table" "private" {
        for_each = local.private
        vpc_id   = aws_vpc.main.id
        tags     = { Name = each.key }
        route {
          cidr_block     = "0.0.0.0/0"
          nat_gateway_id = try(aws_nat_gateway.out[each.value.zone], values(aws_nat_gateway.out)[0]).id
        }
      }

      output "cidrs_by_zone" {
        value = { for subnet in aws_subnet.tier : subnet.availability_zone => subnet.cidr_block... }
      }
      output "gateways" { value = values(aws_nat_gateway.out)[*].id }
    steps:
      - apply: true
        expect:
          outputs:
            cidrs_by_zone:
              value:
                eu-west-1a: ["10.40.16.0/22", "10.40.0.0/22"]
                eu-west-1b: ["10.40.20.0/22", "10.40.4.0/22"]
              type: object({eu-west-1a = tuple([string, string]), eu-west-1b = tuple([string, string])})
            gateways: {value: [aws_nat_gateway.id-02201c94], type: "tuple([string])"}
          changes:
            aws_nat_gateway.out["eu-west-1a"]: create
            aws_route_table.private["apps-a"]: create
            aws_route_table.private["apps-b"]: create
            aws_subnet.tier["apps-a"]: create
            aws_subnet.tier["apps-b"]: create
            aws_subnet.tier["edge-a"]: create
            aws_subnet.tier["edge-b"]: create
            aws_vpc.main: create
          unknown: [gateways]
          warnings: []
          resources:
            aws_nat_gateway.out["eu-west-1a"]:
              actions: [create]
              after: {availability_zone_address: []}
              unknown: [[association_id], [auto_provision_zones], [auto_scaling_ips], [availability_mode], [id], [network_interface_id], [private_ip], [public_ip], [region], [regional_nat_gateway_address], [regional_nat_gateway_auto_mode], [route_table_id], [secondary_allocation_ids], [secondary_private_ip_address_count], [secondary_private_ip_addresses], [subnet_id], [tags_all], [vpc_id]]
            aws_route_table.private["apps-a"]:
              actions: [create]
              after: {route: [{cidr_block: "0.0.0.0/0"}], tags: {Name: apps-a}}
              unknown: [[arn], [id], [owner_id], [propagating_vgws], [region], [route, 0, nat_gateway_id], [tags_all], [vpc_id]]
            aws_route_table.private["apps-b"]:
              actions: [create]
              after: {route: [{cidr_block: "0.0.0.0/0"}], tags: {Name: apps-b}}
              unknown: [[arn], [id], [owner_id], [propagating_vgws], [region], [route, 0, nat_gateway_id], [tags_all], [vpc_id]]
            aws_subnet.tier["apps-a"]:
              actions: [create]
              after:
                availability_zone: eu-west-1a
                cidr_block: "10.40.16.0/22"
                map_public_ip_on_launch: false
                tags: {Name: apps-a}
              unknown: [[arn], [availability_zone_id], [id], [ipv6_cidr_block], [ipv6_cidr_block_association_id], [owner_id], [private_dns_hostname_type_on_launch], [region], [tags_all], [vpc_id]]
            aws_subnet.tier["apps-b"]:
              actions: [create]
              after:
                availability_zone: eu-west-1b
                cidr_block: "10.40.20.0/22"
                map_public_ip_on_launch: false
                tags: {Name: apps-b}
              unknown: [[arn], [availability_zone_id], [id], [ipv6_cidr_block], [ipv6_cidr_block_association_id], [owner_id], [private_dns_hostname_type_on_launch], [region], [tags_all], [vpc_id]]
            aws_subnet.tier["edge-a"]:
              actions: [create]
              after:
                availability_zone: eu-west-1a
                cidr_block: "10.40.0.0/22"
                map_public_ip_on_launch: true
                tags: {Balancer: "1", Name: edge-a}
              unknown: [[arn], [availability_zone_id], [id], [ipv6_cidr_block], [ipv6_cidr_block_association_id], [owner_id], [private_dns_hostname_type_on_launch], [region], [tags_all], [vpc_id]]
            aws_subnet.tier["edge-b"]:
              actions: [create]
              after:
                availability_zone: eu-west-1b
                cidr_block: "10.40.4.0/22"
                map_public_ip_on_launch: true
                tags: {Balancer: "1", Name: edge-b}
              unknown: [[arn], [availability_zone_id], [id], [ipv6_cidr_block], [ipv6_cidr_block_association_id], [owner_id], [private_dns_hostname_type_on_launch], [region], [tags_all], [vpc_id]]
            aws_vpc.main:
              actions: [create]
              after: {cidr_block: "10.40.0.0/16", enable_dns_hostnames: true}
              unknown: [[arn], [default_network_acl_id], [default_route_table_id], [default_security_group_id], [dhcp_options_id], [enable_network_address_usage_metrics], [id], [ipv6_association_id], [ipv6_cidr_block], [ipv6_cidr_block_network_border_group], [main_route_table_id], [owner_id], [region], [tags_all]]
          planned_outputs: {gateways: {unknown: [[0]]}}
          state:
            data.aws_availability_zones.up:
              filter: [{name: opt-in-status, values: [opt-in-not-required]}]
              group_names: [data.aws_availability_zones.group_names-02f27b70]
              id: data.aws_availability_zones.id-02f27b70
              names: [eu-west-1a, eu-west-1b, eu-west-1c]
              region: data.aws_availability_zones.region-02f27b70
              state: available
              zone_ids: [data.aws_availability_zones.zone_ids-02f27b70]
            aws_nat_gateway.out["eu-west-1a"]:
              association_id: aws_nat_gateway.association_id-02201c94
              auto_provision_zones: aws_nat_gateway.auto_provision_zones-02201c94
              auto_scaling_ips: aws_nat_gateway.auto_scaling_ips-02201c94
              availability_mode: aws_nat_gateway.availability_mode-02201c94
              id: aws_nat_gateway.id-02201c94
              network_interface_id: aws_nat_gateway.network_interface_id-02201c94
              private_ip: aws_nat_gateway.private_ip-02201c94
              public_ip: aws_nat_gateway.public_ip-02201c94
              region: aws_nat_gateway.region-02201c94
              regional_nat_gateway_address:
                - allocation_id: aws_nat_gateway.regional_nat_gateway_address.allocation_id-02201c94
                  association_id: aws_nat_gateway.regional_nat_gateway_address.association_id-02201c94
                  availability_zone: aws_nat_gateway.regional_nat_gateway_address.availability_zone-02201c94
                  availability_zone_id: aws_nat_gateway.regional_nat_gateway_address.availability_zone_id-02201c94
                  network_interface_id: aws_nat_gateway.regional_nat_gateway_address.network_interface_id-02201c94
                  public_ip: aws_nat_gateway.regional_nat_gateway_address.public_ip-02201c94
                  status: aws_nat_gateway.regional_nat_gateway_address.status-02201c94
              regional_nat_gateway_auto_mode: aws_nat_gateway.regional_nat_gateway_auto_mode-02201c94
              route_table_id: aws_nat_gateway.route_table_id-02201c94
              secondary_allocation_ids: [aws_nat_gateway.secondary_allocation_ids-02201c94]
              secondary_private_ip_address_count: 0
              secondary_private_ip_addresses: [aws_nat_gateway.secondary_private_ip_addresses-02201c94]
              subnet_id: aws_subnet.id-5760f787
              tags_all: {key: aws_nat_gateway.tags_all-02201c94}
              vpc_id: aws_nat_gateway.vpc_id-02201c94
            aws_route_table.private["apps-a"]:
              arn: aws_route_table.arn-1c3b6d92
              id: aws_route_table.id-1c3b6d92
              owner_id: aws_route_table.owner_id-1c3b6d92
              propagating_vgws: [aws_route_table.propagating_vgws-1c3b6d92]
              region: aws_route_table.region-1c3b6d92
              route: [{cidr_block: "0.0.0.0/0", nat_gateway_id: aws_nat_gateway.id-02201c94}]
              tags_all: {key: aws_route_table.tags_all-1c3b6d92}
              vpc_id: aws_vpc.id-5565a243
            aws_route_table.private["apps-b"]:
              arn: aws_route_table.arn-d262718e
              id: aws_route_table.id-d262718e
              owner_id: aws_route_table.owner_id-d262718e
              propagating_vgws: [aws_route_table.propagating_vgws-d262718e]
              region: aws_route_table.region-d262718e
              route: [{cidr_block: "0.0.0.0/0", nat_gateway_id: aws_nat_gateway.id-02201c94}]
              tags_all: {key: aws_route_table.tags_all-d262718e}
              vpc_id: aws_vpc.id-5565a243
            aws_subnet.tier["apps-a"]:
              arn: aws_subnet.arn-a12b722e
              availability_zone_id: aws_subnet.availability_zone_id-a12b722e
              id: aws_subnet.id-a12b722e
              ipv6_cidr_block: aws_subnet.ipv6_cidr_block-a12b722e
              ipv6_cidr_block_association_id: aws_subnet.ipv6_cidr_block_association_id-a12b722e
              owner_id: aws_subnet.owner_id-a12b722e
              private_dns_hostname_type_on_launch: aws_subnet.private_dns_hostname_type_on_launch-a12b722e
              region: aws_subnet.region-a12b722e
              tags_all: {key: aws_subnet.tags_all-a12b722e}
              vpc_id: aws_vpc.id-5565a243
            aws_subnet.tier["apps-b"]:
              arn: aws_subnet.arn-8f191090
              availability_zone_id: aws_subnet.availability_zone_id-8f191090
              id: aws_subnet.id-8f191090
              ipv6_cidr_block: aws_subnet.ipv6_cidr_block-8f191090
              ipv6_cidr_block_association_id: aws_subnet.ipv6_cidr_block_association_id-8f191090
              owner_id: aws_subnet.owner_id-8f191090
              private_dns_hostname_type_on_launch: aws_subnet.private_dns_hostname_type_on_launch-8f191090
              region: aws_subnet.region-8f191090
              tags_all: {key: aws_subnet.tags_all-8f191090}
              vpc_id: aws_vpc.id-5565a243
            aws_subnet.tier["edge-a"]:
              arn: aws_subnet.arn-5760f787
              availability_zone_id: aws_subnet.availability_zone_id-5760f787
              id: aws_subnet.id-5760f787
              ipv6_cidr_block: aws_subnet.ipv6_cidr_block-5760f787
              ipv6_cidr_block_association_id: aws_subnet.ipv6_cidr_block_association_id-5760f787
              owner_id: aws_subnet.owner_id-5760f787
              private_dns_hostname_type_on_launch: aws_subnet.private_dns_hostname_type_on_launch-5760f787
              region: aws_subnet.region-5760f787
              tags_all: {key: aws_subnet.tags_all-5760f787}
              vpc_id: aws_vpc.id-5565a243
            aws_subnet.tier["edge-b"]:
              arn: aws_subnet.arn-b5b5981d
              availability_zone_id: aws_subnet.availability_zone_id-b5b5981d
              id: aws_subnet.id-b5b5981d
              ipv6_cidr_block: aws_subnet.ipv6_cidr_block-b5b5981d
              ipv6_cidr_block_association_id: aws_subnet.ipv6_cidr_block_association_id-b5b5981d
              owner_id: aws_subnet.owner_id-b5b5981d
              private_dns_hostname_type_on_launch: aws_subnet.private_dns_hostname_type_on_launch-b5b5981d
              region: aws_subnet.region-b5b5981d
              tags_all: {key: aws_subnet.tags_all-b5b5981d}
              vpc_id: aws_vpc.id-5565a243
            aws_vpc.main:
              arn: aws_vpc.arn-5565a243
              default_network_acl_id: aws_vpc.default_network_acl_id-5565a243
              default_route_table_id: aws_vpc.default_route_table_id-5565a243
              default_security_group_id: aws_vpc.default_security_group_id-5565a243
              dhcp_options_id: aws_vpc.dhcp_options_id-5565a243
              enable_network_address_usage_metrics: false
              id: aws_vpc.id-5565a243
              ipv6_association_id: aws_vpc.ipv6_association_id-5565a243
              ipv6_cidr_block: aws_vpc.ipv6_cidr_block-5565a243
              ipv6_cidr_block_network_border_group: aws_vpc.ipv6_cidr_block_network_border_group-5565a243
              main_route_table_id: aws_vpc.main_route_table_id-5565a243
              owner_id: aws_vpc.owner_id-5565a243
              region: aws_vpc.region-5565a243
              tags_all: {key: aws_vpc.tags_all-5565a243}
      - vars: {shared_gateway: false}
        expect:
          outputs:
            cidrs_by_zone:
              value:
                eu-west-1a: ["10.40.16.0/22", "10.40.0.0/22"]
                eu-west-1b: ["10.40.20.0/22", "10.40.4.0/22"]
              type: object({eu-west-1a = tuple([string, string]), eu-west-1b = tuple([string, string])})
            gateways:
              value: [aws_nat_gateway.id-02201c94, aws_nat_gateway.id-aec08738]
              type: tuple([string, string])
          changes: {'aws_nat_gateway.out["eu-west-1b"]': create, 'aws_route_table.private["apps-b"]': update}
          unknown: [gateways]
          warnings: []
          resources:
            aws_nat_gateway.out["eu-west-1b"]:
              actions: [create]
              after: {availability_zone_address: [], subnet_id: aws_subnet.id-b5b5981d}
              unknown: [[association_id], [auto_provision_zones], [auto_scaling_ips], [availability_mode], [id], [network_interface_id], [private_ip], [public_ip], [region], [regional_nat_gateway_address], [regional_nat_gateway_auto_mode], [route_table_id], [secondary_allocation_ids], [secondary_private_ip_address_count], [secondary_private_ip_addresses], [tags_all], [vpc_id]]
            aws_route_table.private["apps-b"]:
              actions: [update]
              after:
                arn: aws_route_table.arn-d262718e
                id: aws_route_table.id-d262718e
                owner_id: aws_route_table.owner_id-d262718e
                propagating_vgws: [aws_route_table.propagating_vgws-d262718e]
                region: aws_route_table.region-d262718e
                route: [{cidr_block: "0.0.0.0/0"}]
                tags: {Name: apps-b}
                tags_all: {key: aws_route_table.tags_all-d262718e}
                vpc_id: aws_vpc.id-5565a243
              unknown: [[route, 0, nat_gateway_id]]
          planned_outputs: {gateways: {unknown: [[1]]}}
          state:
            aws_nat_gateway.out["eu-west-1b"]:
              association_id: aws_nat_gateway.association_id-aec08738
              auto_provision_zones: aws_nat_gateway.auto_provision_zones-aec08738
              auto_scaling_ips: aws_nat_gateway.auto_scaling_ips-aec08738
              availability_mode: aws_nat_gateway.availability_mode-aec08738
              id: aws_nat_gateway.id-aec08738
              network_interface_id: aws_nat_gateway.network_interface_id-aec08738
              private_ip: aws_nat_gateway.private_ip-aec08738
              public_ip: aws_nat_gateway.public_ip-aec08738
              region: aws_nat_gateway.region-aec08738
              regional_nat_gateway_address:
                - allocation_id: aws_nat_gateway.regional_nat_gateway_address.allocation_id-aec08738
                  association_id: aws_nat_gateway.regional_nat_gateway_address.association_id-aec08738
                  availability_zone: aws_nat_gateway.regional_nat_gateway_address.availability_zone-aec08738
                  availability_zone_id: aws_nat_gateway.regional_nat_gateway_address.availability_zone_id-aec08738
                  network_interface_id: aws_nat_gateway.regional_nat_gateway_address.network_interface_id-aec08738
                  public_ip: aws_nat_gateway.regional_nat_gateway_address.public_ip-aec08738
                  status: aws_nat_gateway.regional_nat_gateway_address.status-aec08738
              regional_nat_gateway_auto_mode: aws_nat_gateway.regional_nat_gateway_auto_mode-aec08738
              route_table_id: aws_nat_gateway.route_table_id-aec08738
              secondary_allocation_ids: [aws_nat_gateway.secondary_allocation_ids-aec08738]
              secondary_private_ip_address_count: 0
              secondary_private_ip_addresses: [aws_nat_gateway.secondary_private_ip_addresses-aec08738]
              tags_all: {key: aws_nat_gateway.tags_all-aec08738}
              vpc_id: aws_nat_gateway.vpc_id-aec08738
            aws_route_table.private["apps-b"]:
              route: [{cidr_block: "0.0.0.0/0", nat_gateway_id: aws_nat_gateway.id-aec08738}]
    differences:
      - targets: ["terraform < 1.7"]
        change: try-waits-for-its-result
        steps:
          - null
          - changes:
              aws_nat_gateway.out["eu-west-1b"]: create
              aws_route_table.private["apps-a"]: update
              aws_route_table.private["apps-b"]: update

  - name: a-bucket-module-with-expiry-rules-and-a-replica-in-another-region
    config: |
      provider "aws" { region = "eu-west-1" }
      provider "aws" {
        alias  = "spare"
        region = "eu-north-1"
        default_tags { tags = { Copy = "true" } }
      }
      module "replica" {
        source    = "./bucket"
        providers = { aws = aws.spare }
        name      = "ledger-copy"
      }
      module "ledger" {
        source  = "./bucket"
        name    = "ledger"
        copy_to = { arn = module.replica.arn }
        rules = [
          { id = "cool", prefix = "raw/", moves = { STANDARD_IA = 30, GLACIER = "120" } },
          { id = "scratch", expire_after = 7, enabled = false },
        ]
      }
      output "buckets" { value = [module.ledger, module.replica] }
    files:
      bucket/main.tf: |
        terraform {
          required_providers {
            aws = { source = "hashicorp/aws" }
          }
        }
        variable "name" { type = string }
        variable "copy_to" {
          type    = object({ arn = string, class = optional(string, "STANDARD") })
          default = null
        }
        variable "rules" {
          type    = any
          default = []
        }
        data "aws_caller_identity" "me" {}

        resource "aws_s3_bucket" "main" {
          bucket = join("-", [var.name, data.aws_caller_identity.me.account_id])
        }
        resource "aws_s3_bucket_lifecycle_configuration" "main" {
          count  = length(var.rules) > 0 ? 1 : 0
          bucket = aws_s3_bucket.main.id
          dynamic "rule" {
            for_each = var.rules
            content {
              id     = rule.value.id
              status = lookup(rule.value, "enabled", true) ? "Enabled" : "Disabled"
              filter { prefix = try(rule.value.prefix, null) }
              dynamic "transition" {
                for_each = try(rule.value.moves, {})
                content {
                  storage_class = transition.key
                  days          = transition.value
                }
              }
              dynamic "expiration" {
                for_each = try([rule.value.expire_after], [])
                content { days = expiration.value }
              }
            }
          }
        }
        resource "aws_s3_bucket_replication_configuration" "main" {
          count  = length(var.copy_to[*])
          bucket = aws_s3_bucket.main.id
          role   = "arn:aws:iam::${data.aws_caller_identity.me.account_id}:role/copier"
          rule {
            status = "Enabled"
            destination {
              bucket        = var.copy_to.arn
              storage_class = var.copy_to.class
            }
          }
        }
        output "arn" { value = aws_s3_bucket.main.arn }
        output "rules" { value = try(aws_s3_bucket_lifecycle_configuration.main[0].rule[*].id, null) }
    expect:
      outputs:
        buckets:
          value:
            - {arn: aws_s3_bucket.arn-680a65ee, rules: [cool, scratch]}
            - {arn: aws_s3_bucket.arn-d9267973, rules: null}
          type: tuple([object({arn = string, rules = list(string)}), object({arn = string, rules = any})])
      changes:
        module.ledger.aws_s3_bucket.main: create
        module.ledger.aws_s3_bucket_lifecycle_configuration.main[0]: create
        module.ledger.aws_s3_bucket_replication_configuration.main[0]: create
        module.replica.aws_s3_bucket.main: create
      unknown: [buckets]
      warnings: []
      resources:
        module.ledger.aws_s3_bucket.main:
          actions: [create]
          after:
            bucket: ledger-111122223333
            cors_rule: []
            grant: []
            lifecycle_rule: []
            logging: []
            object_lock_configuration: []
            replication_configuration: []
            server_side_encryption_configuration: []
            versioning: []
            website: []
          unknown: [[acceleration_status], [acl], [arn], [bucket_domain_name], [bucket_namespace], [bucket_prefix], [bucket_region], [bucket_regional_domain_name], [hosted_zone_id], [id], [object_lock_enabled], [policy], [region], [request_payer], [tags_all], [website_domain], [website_endpoint]]
        module.ledger.aws_s3_bucket_lifecycle_configuration.main[0]:
          actions: [create]
          after:
            rule:
              - abort_incomplete_multipart_upload: []
                expiration: []
                filter: [{and: [], prefix: raw/, tag: []}]
                id: cool
                noncurrent_version_expiration: []
                noncurrent_version_transition: []
                status: Enabled
                transition: [{days: 120, storage_class: GLACIER}, {days: 30, storage_class: STANDARD_IA}]
              - abort_incomplete_multipart_upload: []
                expiration: [{days: 7}]
                filter: [{and: [], tag: []}]
                id: scratch
                noncurrent_version_expiration: []
                noncurrent_version_transition: []
                status: Disabled
                transition: []
          unknown: [[bucket], [expected_bucket_owner], [id], [region], [rule, 0, filter, 0, object_size_greater_than], [rule, 0, filter, 0, object_size_less_than], [rule, 0, prefix], [rule, 1, expiration, 0, expired_object_delete_marker], [rule, 1, filter, 0, object_size_greater_than], [rule, 1, filter, 0, object_size_less_than], [rule, 1, filter, 0, prefix], [rule, 1, prefix], [transition_default_minimum_object_size]]
        module.ledger.aws_s3_bucket_replication_configuration.main[0]:
          actions: [create]
          after:
            role: "arn:aws:iam::111122223333:role/copier"
            rule:
              - delete_marker_replication: []
                destination:
                  - access_control_translation: []
                    encryption_configuration: []
                    metrics: []
                    replication_time: []
                    storage_class: STANDARD
                existing_object_replication: []
                filter: []
                source_selection_criteria: []
                status: Enabled
          unknown: [[bucket], [id], [region], [rule, 0, destination, 0, bucket], [rule, 0, id]]
          sensitive: [[token]]
        module.replica.aws_s3_bucket.main:
          actions: [create]
          after:
            bucket: ledger-copy-111122223333
            cors_rule: []
            grant: []
            lifecycle_rule: []
            logging: []
            object_lock_configuration: []
            replication_configuration: []
            server_side_encryption_configuration: []
            versioning: []
            website: []
          unknown: [[acceleration_status], [acl], [arn], [bucket_domain_name], [bucket_namespace], [bucket_prefix], [bucket_region], [bucket_regional_domain_name], [hosted_zone_id], [id], [object_lock_enabled], [policy], [region], [request_payer], [tags_all], [website_domain], [website_endpoint]]
      planned_outputs: {buckets: {unknown: [[0, arn], [1, arn]]}}
      state:
        module.ledger.data.aws_caller_identity.me:
          account_id: "111122223333"
          arn: data.aws_caller_identity.arn-163a7c90
          id: data.aws_caller_identity.id-163a7c90
          user_id: data.aws_caller_identity.user_id-163a7c90
        module.ledger.aws_s3_bucket.main:
          acceleration_status: aws_s3_bucket.acceleration_status-680a65ee
          acl: aws_s3_bucket.acl-680a65ee
          arn: aws_s3_bucket.arn-680a65ee
          bucket_domain_name: aws_s3_bucket.bucket_domain_name-680a65ee
          bucket_namespace: aws_s3_bucket.bucket_namespace-680a65ee
          bucket_prefix: aws_s3_bucket.bucket_prefix-680a65ee
          bucket_region: aws_s3_bucket.bucket_region-680a65ee
          bucket_regional_domain_name: aws_s3_bucket.bucket_regional_domain_name-680a65ee
          hosted_zone_id: aws_s3_bucket.hosted_zone_id-680a65ee
          id: aws_s3_bucket.id-680a65ee
          object_lock_enabled: false
          policy: aws_s3_bucket.policy-680a65ee
          region: aws_s3_bucket.region-680a65ee
          request_payer: aws_s3_bucket.request_payer-680a65ee
          tags_all: {key: aws_s3_bucket.tags_all-680a65ee}
          website_domain: aws_s3_bucket.website_domain-680a65ee
          website_endpoint: aws_s3_bucket.website_endpoint-680a65ee
        module.ledger.aws_s3_bucket_lifecycle_configuration.main[0]:
          bucket: aws_s3_bucket.id-680a65ee
          expected_bucket_owner: aws_s3_bucket_lifecycle_configuration.expected_bucket_owner-2f317c8f
          id: aws_s3_bucket_lifecycle_configuration.id-2f317c8f
          region: aws_s3_bucket_lifecycle_configuration.region-2f317c8f
          rule:
            - abort_incomplete_multipart_upload: []
              expiration: []
              filter:
                - {and: [], object_size_greater_than: 0, object_size_less_than: 0, prefix: raw/, tag: []}
              id: cool
              noncurrent_version_expiration: []
              noncurrent_version_transition: []
              prefix: aws_s3_bucket_lifecycle_configuration.rule.prefix-2f317c8f
              status: Enabled
              transition: [{days: 120, storage_class: GLACIER}, {days: 30, storage_class: STANDARD_IA}]
            - abort_incomplete_multipart_upload: []
              expiration: [{days: 7, expired_object_delete_marker: false}]
              filter:
                - and: []
                  object_size_greater_than: 0
                  object_size_less_than: 0
                  prefix: aws_s3_bucket_lifecycle_configuration.rule.filter.prefix-2f317c8f
                  tag: []
              id: scratch
              noncurrent_version_expiration: []
              noncurrent_version_transition: []
              prefix: aws_s3_bucket_lifecycle_configuration.rule.prefix-2f317c8f
              status: Disabled
              transition: []
          transition_default_minimum_object_size: aws_s3_bucket_lifecycle_configuration.transition_default_minimum_object_size-2f317c8f
        module.ledger.aws_s3_bucket_replication_configuration.main[0]:
          bucket: aws_s3_bucket.id-680a65ee
          id: aws_s3_bucket_replication_configuration.id-92588431
          region: aws_s3_bucket_replication_configuration.region-92588431
          rule:
            - delete_marker_replication: []
              destination:
                - access_control_translation: []
                  bucket: aws_s3_bucket.arn-d9267973
                  encryption_configuration: []
                  metrics: []
                  replication_time: []
                  storage_class: STANDARD
              existing_object_replication: []
              filter: []
              id: aws_s3_bucket_replication_configuration.rule.id-92588431
              source_selection_criteria: []
              status: Enabled
        module.replica.data.aws_caller_identity.me:
          account_id: "111122223333"
          arn: data.aws_caller_identity.arn-163a7c90
          id: data.aws_caller_identity.id-163a7c90
          user_id: data.aws_caller_identity.user_id-163a7c90
        module.replica.aws_s3_bucket.main:
          acceleration_status: aws_s3_bucket.acceleration_status-d9267973
          acl: aws_s3_bucket.acl-d9267973
          arn: aws_s3_bucket.arn-d9267973
          bucket_domain_name: aws_s3_bucket.bucket_domain_name-d9267973
          bucket_namespace: aws_s3_bucket.bucket_namespace-d9267973
          bucket_prefix: aws_s3_bucket.bucket_prefix-d9267973
          bucket_region: aws_s3_bucket.bucket_region-d9267973
          bucket_regional_domain_name: aws_s3_bucket.bucket_regional_domain_name-d9267973
          hosted_zone_id: aws_s3_bucket.hosted_zone_id-d9267973
          id: aws_s3_bucket.id-d9267973
          object_lock_enabled: false
          policy: aws_s3_bucket.policy-d9267973
          region: aws_s3_bucket.region-d9267973
          request_payer: aws_s3_bucket.request_payer-d9267973
          tags_all: {key: aws_s3_bucket.tags_all-d9267973}
          website_domain: aws_s3_bucket.website_domain-d9267973
          website_endpoint: aws_s3_bucket.website_endpoint-d9267973
    differences:
      - targets: ["terraform < 1.7"]
        change: try-waits-for-its-result
        expect: {planned_outputs: {buckets: {unknown: [[0, arn], [0, rules], [1, arn]], after: [{}, {}]}}}

  - name: a-function-with-a-policy-that-waits-for-its-queues
    config: |
      variable "queues" {
        type    = map(object({ batch = optional(number, 10), only = optional(list(map(map(list(string)))), []) }))
        default = { orders = { only = [{ body = { kind = ["paid"] } }] }, refunds = { batch = 1 } }
      }
      variable "api_key" {
        default   = "k-123"
        sensitive = true
      }
      data "aws_partition" "here" {}

      locals {
        grants = concat(
          [{ actions = ["logs:PutLogEvents"], on = ["arn:${data.aws_partition.here.partition}:logs:*:*:*"] }],
          [for name, queue in aws_sqs_queue.inbox : { sid = title(name), actions = ["sqs:ReceiveMessage"], on = [queue.arn] }],
        )
        settings = merge({ API_KEY = var.api_key }, { for name, queue in aws_sqs_queue.inbox : "${upper(name)}_URL" => queue.url })
      }

      resource "aws_sqs_queue" "inbox" {
        for_each = var.queues
        name     = "worker-${each.key}"
      }
      data "aws_iam_policy_document" "worker" {
        dynamic "statement" {
          for_each = local.grants
          content {
            sid       = lookup(statement.value, "sid", null)
            actions   = statement.value.actions
            resources = statement.value.on
          }
        }
      }
      resource "aws_iam_role" "worker" {
        name = "worker"
        assume_role_policy = jsonencode({
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
        })
      }
      resource "aws_iam_role_policy" "worker" {
        role   = aws_iam_role.worker.name
        policy = data.aws_iam_policy_document.worker.json
      }
      resource "aws_lambda_function" "worker" {
        function_name = "worker"
        role          = aws_iam_role.worker.arn
        package_type  = "Image"
        image_uri     = "worker:3"
        dynamic "environment" {
          for_each = length(keys(local.settings)) > 0 ? [true] : []
          content { variables = local.settings }
        }
        depends_on = [aws_iam_role_policy.worker]
      }
      resource "aws_lambda_event_source_mapping" "inbox" {
        for_each         = aws_sqs_queue.inbox
        event_source_arn = each.value.arn
        function_name    = aws_lambda_function.worker.arn
        batch_size       = var.queues[each.key].batch
        dynamic "filter_criteria" {
          for_each = length(var.queues[each.key].only) == 0 ? [] : [var.queues[each.key].only]
          content {
            dynamic "filter" {
              for_each = filter_criteria.value
              content { pattern = jsonencode(filter.value) }
            }
          }
        }
      }
      output "batches" { value = { for name, mapping in aws_lambda_event_source_mapping.inbox : name => mapping.batch_size } }
    expect:
      outputs:
        batches:
          value: {orders: 10, refunds: 1}
          type: object({orders = number, refunds = number})
          sensitive: false
      changes:
        aws_iam_role.worker: create
        aws_iam_role_policy.worker: create
        aws_lambda_event_source_mapping.inbox["orders"]: create
        aws_lambda_event_source_mapping.inbox["refunds"]: create
        aws_lambda_function.worker: create
        aws_sqs_queue.inbox["orders"]: create
        aws_sqs_queue.inbox["refunds"]: create
        data.aws_iam_policy_document.worker: read
      unknown: []
      warnings: []
      resources:
        data.aws_iam_policy_document.worker:
          actions: [read]
          reason: read_because_config_unknown
          after:
            statement:
              - actions: ["logs:PutLogEvents"]
                condition: []
                not_principals: []
                principals: []
                resources: ["arn:aws:logs:*:*:*"]
              - actions: ["sqs:ReceiveMessage"]
                condition: []
                not_principals: []
                principals: []
                resources: [null]
                sid: Orders
              - actions: ["sqs:ReceiveMessage"]
                condition: []
                not_principals: []
                principals: []
                resources: [null]
                sid: Refunds
          unknown: [[id], [json], [minified_json], [statement, 1, resources, 0], [statement, 2, resources, 0]]
          sensitive: []
        aws_iam_role.worker:
          actions: [create]
          after:
            assume_role_policy: '{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"lambda.amazonaws.com"}}]}'
            inline_policy: []
            name: worker
          unknown: [[arn], [create_date], [id], [managed_policy_arns], [name_prefix], [tags_all], [unique_id]]
          sensitive: []
        aws_iam_role_policy.worker:
          actions: [create]
          after: {role: worker}
          unknown: [[id], [name], [name_prefix], [policy]]
          sensitive: []
        aws_lambda_event_source_mapping.inbox["orders"]:
          actions: [create]
          after:
            amazon_managed_kafka_event_source_config: []
            batch_size: 10
            destination_config: []
            document_db_event_source_config: []
            filter_criteria: [{filter: [{pattern: '{"body":{"kind":["paid"]}}'}]}]
            metrics_config: []
            provisioned_poller_config: []
            scaling_config: []
            self_managed_event_source: []
            self_managed_kafka_event_source_config: []
            source_access_configuration: []
          unknown: [[arn], [event_source_arn], [function_arn], [function_name], [id], [last_modified], [last_processing_result], [maximum_record_age_in_seconds], [maximum_retry_attempts], [parallelization_factor], [region], [state], [state_transition_reason], [tags_all], [uuid]]
          sensitive: []
        aws_lambda_event_source_mapping.inbox["refunds"]:
          actions: [create]
          after:
            amazon_managed_kafka_event_source_config: []
            batch_size: 1
            destination_config: []
            document_db_event_source_config: []
            filter_criteria: []
            metrics_config: []
            provisioned_poller_config: []
            scaling_config: []
            self_managed_event_source: []
            self_managed_kafka_event_source_config: []
            source_access_configuration: []
          unknown: [[arn], [event_source_arn], [function_arn], [function_name], [id], [last_modified], [last_processing_result], [maximum_record_age_in_seconds], [maximum_retry_attempts], [parallelization_factor], [region], [state], [state_transition_reason], [tags_all], [uuid]]
          sensitive: []
        aws_lambda_function.worker:
          actions: [create]
          after:
            capacity_provider_config: []
            dead_letter_config: []
            durable_config: []
            environment: [{variables: {API_KEY: k-123}}]
            ephemeral_storage: []
            file_system_config: []
            function_name: worker
            image_config: []
            image_uri: "worker:3"
            logging_config: []
            package_type: Image
            snap_start: []
            tenancy_config: []
            tracing_config: []
            vpc_config: []
          unknown: [[architectures], [arn], [code_sha256], [environment, 0, variables, ORDERS_URL], [environment, 0, variables, REFUNDS_URL], [id], [invoke_arn], [last_modified], [qualified_arn], [qualified_invoke_arn], [region], [response_streaming_invoke_arn], [role], [signing_job_arn], [signing_profile_version_arn], [source_code_hash], [source_code_size], [tags_all], [version]]
          sensitive: [[environment, 0, variables, API_KEY]]
        aws_sqs_queue.inbox["orders"]:
          actions: [create]
          after: {name: worker-orders}
          unknown: [[arn], [deduplication_scope], [fifo_throughput_limit], [id], [kms_data_key_reuse_period_seconds], [name_prefix], [policy], [redrive_allow_policy], [redrive_policy], [region], [sqs_managed_sse_enabled], [tags_all], [url]]
          sensitive: []
        aws_sqs_queue.inbox["refunds"]:
          actions: [create]
          after: {name: worker-refunds}
          unknown: [[arn], [deduplication_scope], [fifo_throughput_limit], [id], [kms_data_key_reuse_period_seconds], [name_prefix], [policy], [redrive_allow_policy], [redrive_policy], [region], [sqs_managed_sse_enabled], [tags_all], [url]]
          sensitive: []
      state:
        data.aws_iam_policy_document.worker:
          id: data.aws_iam_policy_document.id-bed5df5d
          json: data.aws_iam_policy_document.json-bed5df5d
          minified_json: data.aws_iam_policy_document.minified_json-bed5df5d
          statement:
            - actions: ["logs:PutLogEvents"]
              condition: []
              not_principals: []
              principals: []
              resources: ["arn:aws:logs:*:*:*"]
            - actions: ["sqs:ReceiveMessage"]
              condition: []
              not_principals: []
              principals: []
              resources: [aws_sqs_queue.arn-e2c7a0df]
              sid: Orders
            - actions: ["sqs:ReceiveMessage"]
              condition: []
              not_principals: []
              principals: []
              resources: [aws_sqs_queue.arn-28b9793a]
              sid: Refunds
        data.aws_partition.here:
          dns_suffix: data.aws_partition.dns_suffix-83e6406b
          id: data.aws_partition.id-83e6406b
          partition: aws
          reverse_dns_prefix: data.aws_partition.reverse_dns_prefix-83e6406b
        aws_iam_role.worker:
          arn: aws_iam_role.arn-205c4e28
          create_date: aws_iam_role.create_date-205c4e28
          id: aws_iam_role.id-205c4e28
          managed_policy_arns: [aws_iam_role.managed_policy_arns-205c4e28]
          name_prefix: aws_iam_role.name_prefix-205c4e28
          tags_all: {key: aws_iam_role.tags_all-205c4e28}
          unique_id: aws_iam_role.unique_id-205c4e28
        aws_iam_role_policy.worker:
          id: aws_iam_role_policy.id-3221ec19
          name: aws_iam_role_policy.name-3221ec19
          name_prefix: aws_iam_role_policy.name_prefix-3221ec19
          policy: data.aws_iam_policy_document.json-bed5df5d
        aws_lambda_event_source_mapping.inbox["orders"]:
          arn: aws_lambda_event_source_mapping.arn-6c5ba7d2
          event_source_arn: aws_sqs_queue.arn-e2c7a0df
          function_arn: aws_lambda_event_source_mapping.function_arn-6c5ba7d2
          function_name: aws_lambda_function.arn-469384e9
          id: aws_lambda_event_source_mapping.id-6c5ba7d2
          last_modified: aws_lambda_event_source_mapping.last_modified-6c5ba7d2
          last_processing_result: aws_lambda_event_source_mapping.last_processing_result-6c5ba7d2
          maximum_record_age_in_seconds: 0
          maximum_retry_attempts: 0
          parallelization_factor: 0
          region: aws_lambda_event_source_mapping.region-6c5ba7d2
          state: aws_lambda_event_source_mapping.state-6c5ba7d2
          state_transition_reason: aws_lambda_event_source_mapping.state_transition_reason-6c5ba7d2
          tags_all: {key: aws_lambda_event_source_mapping.tags_all-6c5ba7d2}
          uuid: aws_lambda_event_source_mapping.uuid-6c5ba7d2
        aws_lambda_event_source_mapping.inbox["refunds"]:
          arn: aws_lambda_event_source_mapping.arn-0cfb7254
          event_source_arn: aws_sqs_queue.arn-28b9793a
          function_arn: aws_lambda_event_source_mapping.function_arn-0cfb7254
          function_name: aws_lambda_function.arn-469384e9
          id: aws_lambda_event_source_mapping.id-0cfb7254
          last_modified: aws_lambda_event_source_mapping.last_modified-0cfb7254
          last_processing_result: aws_lambda_event_source_mapping.last_processing_result-0cfb7254
          maximum_record_age_in_seconds: 0
          maximum_retry_attempts: 0
          parallelization_factor: 0
          region: aws_lambda_event_source_mapping.region-0cfb7254
          state: aws_lambda_event_source_mapping.state-0cfb7254
          state_transition_reason: aws_lambda_event_source_mapping.state_transition_reason-0cfb7254
          tags_all: {key: aws_lambda_event_source_mapping.tags_all-0cfb7254}
          uuid: aws_lambda_event_source_mapping.uuid-0cfb7254
        aws_lambda_function.worker:
          architectures: [aws_lambda_function.architectures-469384e9]
          arn: aws_lambda_function.arn-469384e9
          code_sha256: aws_lambda_function.code_sha256-469384e9
          environment:
            - variables:
                API_KEY: k-123
                ORDERS_URL: aws_sqs_queue.url-e2c7a0df
                REFUNDS_URL: aws_sqs_queue.url-28b9793a
          id: aws_lambda_function.id-469384e9
          invoke_arn: aws_lambda_function.invoke_arn-469384e9
          last_modified: aws_lambda_function.last_modified-469384e9
          qualified_arn: aws_lambda_function.qualified_arn-469384e9
          qualified_invoke_arn: aws_lambda_function.qualified_invoke_arn-469384e9
          region: aws_lambda_function.region-469384e9
          response_streaming_invoke_arn: aws_lambda_function.response_streaming_invoke_arn-469384e9
          role: aws_iam_role.arn-205c4e28
          signing_job_arn: aws_lambda_function.signing_job_arn-469384e9
          signing_profile_version_arn: aws_lambda_function.signing_profile_version_arn-469384e9
          source_code_hash: aws_lambda_function.source_code_hash-469384e9
          source_code_size: 0
          tags_all: {key: aws_lambda_function.tags_all-469384e9}
          version: aws_lambda_function.version-469384e9
        aws_sqs_queue.inbox["orders"]:
          arn: aws_sqs_queue.arn-e2c7a0df
          deduplication_scope: aws_sqs_queue.deduplication_scope-e2c7a0df
          fifo_throughput_limit: aws_sqs_queue.fifo_throughput_limit-e2c7a0df
          id: aws_sqs_queue.id-e2c7a0df
          kms_data_key_reuse_period_seconds: 0
          name_prefix: aws_sqs_queue.name_prefix-e2c7a0df
          policy: aws_sqs_queue.policy-e2c7a0df
          redrive_allow_policy: aws_sqs_queue.redrive_allow_policy-e2c7a0df
          redrive_policy: aws_sqs_queue.redrive_policy-e2c7a0df
          region: aws_sqs_queue.region-e2c7a0df
          sqs_managed_sse_enabled: false
          tags_all: {key: aws_sqs_queue.tags_all-e2c7a0df}
          url: aws_sqs_queue.url-e2c7a0df
        aws_sqs_queue.inbox["refunds"]:
          arn: aws_sqs_queue.arn-28b9793a
          deduplication_scope: aws_sqs_queue.deduplication_scope-28b9793a
          fifo_throughput_limit: aws_sqs_queue.fifo_throughput_limit-28b9793a
          id: aws_sqs_queue.id-28b9793a
          kms_data_key_reuse_period_seconds: 0
          name_prefix: aws_sqs_queue.name_prefix-28b9793a
          policy: aws_sqs_queue.policy-28b9793a
          redrive_allow_policy: aws_sqs_queue.redrive_allow_policy-28b9793a
          redrive_policy: aws_sqs_queue.redrive_policy-28b9793a
          region: aws_sqs_queue.region-28b9793a
          sqs_managed_sse_enabled: false
          tags_all: {key: aws_sqs_queue.tags_all-28b9793a}
          url: aws_sqs_queue.url-28b9793a

  - name: a-fleet-keeps-its-size-when-its-template-is-replaced
    providers:
      hashicorp/aws:
        values:
          data.aws_ami: {id: ami-0abc, root_device_name: /dev/xvda}
          aws_launch_template: {latest_version: 1}
    config: |
      variable "generation" { default = "blue" }
      variable "size" { default = 2 }
      variable "disks" {
        type    = list(object({ device = optional(string), gigabytes = number, kind = optional(string, "gp3") }))
        default = [{ gigabytes = 20 }, { device = "/dev/xvdb", gigabytes = 200, kind = "st1" }]
      }
      data "aws_ami" "base" {
        owners      = ["self"]
        most_recent = true
      }
      locals {
        ports = { web = "80", debug = "9000-9010" }
        tags  = { Fleet = "render", Generation = var.generation }
      }

      resource "aws_security_group" "fleet" {
        name_prefix = "render-"
        egress      = []
        dynamic "ingress" {
          for_each = { for name, range in local.ports : name => split("-", range) }
          content {
            description = ingress.key
            from_port   = ingress.value[0]
            to_port     = element(ingress.value, 1)
            protocol    = "tcp"
            self        = true
          }
        }
      }
      resource "aws_launch_template" "fleet" {
        name_prefix            = "render-${var.generation}-"
        image_id               = data.aws_ami.base.id
        vpc_security_group_ids = [aws_security_group.fleet.id]
        user_data              = base64encode(templatefile("${path.module}/boot.tftpl", { disks = slice(var.disks, 1, length(var.disks)) }))
        dynamic "block_device_mappings" {
          for_each = var.disks
          iterator = disk
          content {
            device_name = coalesce(disk.value.device, data.aws_ami.base.root_device_name)
            ebs {
              volume_size = disk.value.gigabytes
              volume_type = disk.value.kind
              encrypted   = true
            }
          }
        }
        lifecycle { create_before_destroy = true }
      }
      resource "aws_autoscaling_group" "fleet" {
        min_size         = 1
        max_size         = var.size * 2
        desired_capacity = var.size
        launch_template {
          id      = aws_launch_template.fleet.id
          version = aws_launch_template.fleet.latest_version
        }
        dynamic "tag" {
          for_each = local.tags
          content {
            key                 = tag.key
            value               = tag.value
            propagate_at_launch = true
          }
        }
        lifecycle { ignore_changes = [desired_capacity] }
      }
      output "size" { value = "${aws_autoscaling_group.fleet.desired_capacity} of ${aws_autoscaling_group.fleet.max_size}" }
    files:
      boot.tftpl: |
        #!/bin/sh
        %{ for number, disk in disks ~}
        mount ${disk.device} /data${number}
        %{ endfor ~}
    steps:
      - apply: true
        expect:
          outputs:
            size: {value: "2 of 4"}
          changes:
            aws_autoscaling_group.fleet: create
            aws_launch_template.fleet: create
            aws_security_group.fleet: create
          unknown: []
          warnings: []
          resources:
            aws_autoscaling_group.fleet:
              actions: [create]
              after:
                availability_zone_distribution: []
                capacity_reservation_specification: []
                desired_capacity: 2
                initial_lifecycle_hook: []
                instance_maintenance_policy: []
                instance_refresh: []
                launch_template: [{}]
                max_size: 4
                min_size: 1
                mixed_instances_policy: []
                tag:
                  - {key: Fleet, propagate_at_launch: true, value: render}
                  - {key: Generation, propagate_at_launch: true, value: blue}
                traffic_source: []
                warm_pool: []
              unknown: [[arn], [availability_zones], [default_cooldown], [health_check_type], [id], [launch_template, 0, id], [launch_template, 0, name], [launch_template, 0, version], [load_balancers], [name], [name_prefix], [predicted_capacity], [region], [service_linked_role_arn], [target_group_arns], [vpc_zone_identifier], [warm_pool_size]]
            aws_launch_template.fleet:
              actions: [create]
              after:
                block_device_mappings:
                  - {device_name: "/dev/xvda", ebs: [{encrypted: "true", volume_size: 20, volume_type: gp3}]}
                  - {device_name: "/dev/xvdb", ebs: [{encrypted: "true", volume_size: 200, volume_type: st1}]}
                capacity_reservation_specification: []
                cpu_options: []
                credit_specification: []
                enclave_options: []
                hibernation_options: []
                iam_instance_profile: []
                image_id: ami-0abc
                instance_market_options: []
                instance_requirements: []
                license_specification: []
                maintenance_options: []
                metadata_options: []
                monitoring: []
                name_prefix: render-blue-
                network_interfaces: []
                network_performance_options: []
                placement: []
                private_dns_name_options: []
                secondary_interfaces: []
                tag_specifications: []
                user_data: IyEvYmluL3NoCm1vdW50IC9kZXYveHZkYiAvZGF0YTAK
                vpc_security_group_ids: [null]
              unknown: [[arn], [block_device_mappings, 0, ebs, 0, iops], [block_device_mappings, 0, ebs, 0, throughput], [block_device_mappings, 0, ebs, 0, volume_initialization_rate], [block_device_mappings, 1, ebs, 0, iops], [block_device_mappings, 1, ebs, 0, throughput], [block_device_mappings, 1, ebs, 0, volume_initialization_rate], [default_version], [id], [latest_version], [name], [region], [tags_all], [vpc_security_group_ids, 0]]
            aws_security_group.fleet:
              actions: [create]
              after:
                egress: []
                ingress:
                  - {description: debug, from_port: 9000, protocol: tcp, self: true, to_port: 9010}
                  - {description: web, from_port: 80, protocol: tcp, self: true, to_port: 80}
                name_prefix: render-
              unknown: [[arn], [id], [name], [owner_id], [region], [tags_all], [vpc_id]]
          state:
            data.aws_ami.base:
              architecture: data.aws_ami.architecture-7a7f5e6d
              arn: data.aws_ami.arn-7a7f5e6d
              block_device_mappings:
                - device_name: data.aws_ami.block_device_mappings.device_name-7a7f5e6d
                  ebs: {key: data.aws_ami.block_device_mappings.ebs-7a7f5e6d}
                  no_device: data.aws_ami.block_device_mappings.no_device-7a7f5e6d
                  virtual_name: data.aws_ami.block_device_mappings.virtual_name-7a7f5e6d
              boot_mode: data.aws_ami.boot_mode-7a7f5e6d
              creation_date: data.aws_ami.creation_date-7a7f5e6d
              deprecation_time: data.aws_ami.deprecation_time-7a7f5e6d
              description: data.aws_ami.description-7a7f5e6d
              ena_support: false
              filter: []
              hypervisor: data.aws_ami.hypervisor-7a7f5e6d
              id: ami-0abc
              image_id: data.aws_ami.image_id-7a7f5e6d
              image_location: data.aws_ami.image_location-7a7f5e6d
              image_owner_alias: data.aws_ami.image_owner_alias-7a7f5e6d
              image_type: data.aws_ami.image_type-7a7f5e6d
              imds_support: data.aws_ami.imds_support-7a7f5e6d
              kernel_id: data.aws_ami.kernel_id-7a7f5e6d
              last_launched_time: data.aws_ami.last_launched_time-7a7f5e6d
              most_recent: true
              name: data.aws_ami.name-7a7f5e6d
              owner_id: data.aws_ami.owner_id-7a7f5e6d
              owners: [self]
              platform: data.aws_ami.platform-7a7f5e6d
              platform_details: data.aws_ami.platform_details-7a7f5e6d
              product_codes:
                - product_code_id: data.aws_ami.product_codes.product_code_id-7a7f5e6d
                  product_code_type: data.aws_ami.product_codes.product_code_type-7a7f5e6d
              public: false
              ramdisk_id: data.aws_ami.ramdisk_id-7a7f5e6d
              region: data.aws_ami.region-7a7f5e6d
              root_device_name: "/dev/xvda"
              root_device_type: data.aws_ami.root_device_type-7a7f5e6d
              root_snapshot_id: data.aws_ami.root_snapshot_id-7a7f5e6d
              sriov_net_support: data.aws_ami.sriov_net_support-7a7f5e6d
              state: data.aws_ami.state-7a7f5e6d
              state_reason: {key: data.aws_ami.state_reason-7a7f5e6d}
              tags: {key: data.aws_ami.tags-7a7f5e6d}
              tpm_support: data.aws_ami.tpm_support-7a7f5e6d
              usage_operation: data.aws_ami.usage_operation-7a7f5e6d
              virtualization_type: data.aws_ami.virtualization_type-7a7f5e6d
            aws_autoscaling_group.fleet:
              arn: aws_autoscaling_group.arn-f64a5a0f
              availability_zones: [aws_autoscaling_group.availability_zones-f64a5a0f]
              default_cooldown: 0
              health_check_type: aws_autoscaling_group.health_check_type-f64a5a0f
              id: aws_autoscaling_group.id-f64a5a0f
              launch_template:
                - id: aws_launch_template.id-9a5cb586
                  name: aws_autoscaling_group.launch_template.name-f64a5a0f
                  version: "1"
              load_balancers: [aws_autoscaling_group.load_balancers-f64a5a0f]
              name: aws_autoscaling_group.name-f64a5a0f
              name_prefix: aws_autoscaling_group.name_prefix-f64a5a0f
              predicted_capacity: 0
              region: aws_autoscaling_group.region-f64a5a0f
              service_linked_role_arn: aws_autoscaling_group.service_linked_role_arn-f64a5a0f
              target_group_arns: [aws_autoscaling_group.target_group_arns-f64a5a0f]
              vpc_zone_identifier: [aws_autoscaling_group.vpc_zone_identifier-f64a5a0f]
              warm_pool_size: 0
            aws_launch_template.fleet:
              arn: aws_launch_template.arn-9a5cb586
              block_device_mappings:
                - device_name: "/dev/xvda"
                  ebs:
                    - encrypted: "true"
                      iops: 0
                      throughput: 0
                      volume_initialization_rate: 0
                      volume_size: 20
                      volume_type: gp3
                - device_name: "/dev/xvdb"
                  ebs:
                    - encrypted: "true"
                      iops: 0
                      throughput: 0
                      volume_initialization_rate: 0
                      volume_size: 200
                      volume_type: st1
              default_version: 0
              id: aws_launch_template.id-9a5cb586
              latest_version: 1
              name: aws_launch_template.name-9a5cb586
              region: aws_launch_template.region-9a5cb586
              tags_all: {key: aws_launch_template.tags_all-9a5cb586}
              vpc_security_group_ids: [aws_security_group.id-51909c11]
            aws_security_group.fleet:
              arn: aws_security_group.arn-51909c11
              id: aws_security_group.id-51909c11
              name: aws_security_group.name-51909c11
              owner_id: aws_security_group.owner_id-51909c11
              region: aws_security_group.region-51909c11
              tags_all: {key: aws_security_group.tags_all-51909c11}
              vpc_id: aws_security_group.vpc_id-51909c11
      - vars: {generation: green, size: 5}
        expect:
          outputs:
            size: {value: "2 of 10"}
          changes: {aws_autoscaling_group.fleet: update, aws_launch_template.fleet: replace}
          unknown: []
          warnings: []
          resources:
            aws_autoscaling_group.fleet:
              actions: [update]
              after:
                arn: aws_autoscaling_group.arn-f64a5a0f
                availability_zone_distribution: []
                availability_zones: [aws_autoscaling_group.availability_zones-f64a5a0f]
                capacity_reservation_specification: []
                default_cooldown: 0
                desired_capacity: 2
                health_check_type: aws_autoscaling_group.health_check_type-f64a5a0f
                id: aws_autoscaling_group.id-f64a5a0f
                initial_lifecycle_hook: []
                instance_maintenance_policy: []
                instance_refresh: []
                launch_template: [{name: aws_autoscaling_group.launch_template.name-f64a5a0f}]
                load_balancers: [aws_autoscaling_group.load_balancers-f64a5a0f]
                max_size: 10
                min_size: 1
                mixed_instances_policy: []
                name: aws_autoscaling_group.name-f64a5a0f
                name_prefix: aws_autoscaling_group.name_prefix-f64a5a0f
                predicted_capacity: 0
                region: aws_autoscaling_group.region-f64a5a0f
                service_linked_role_arn: aws_autoscaling_group.service_linked_role_arn-f64a5a0f
                tag:
                  - {key: Fleet, propagate_at_launch: true, value: render}
                  - {key: Generation, propagate_at_launch: true, value: green}
                target_group_arns: [aws_autoscaling_group.target_group_arns-f64a5a0f]
                traffic_source: []
                vpc_zone_identifier: [aws_autoscaling_group.vpc_zone_identifier-f64a5a0f]
                warm_pool: []
                warm_pool_size: 0
              unknown: [[launch_template, 0, id], [launch_template, 0, version]]
            aws_launch_template.fleet:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after:
                block_device_mappings:
                  - {device_name: "/dev/xvda", ebs: [{encrypted: "true", volume_size: 20, volume_type: gp3}]}
                  - {device_name: "/dev/xvdb", ebs: [{encrypted: "true", volume_size: 200, volume_type: st1}]}
                capacity_reservation_specification: []
                cpu_options: []
                credit_specification: []
                enclave_options: []
                hibernation_options: []
                iam_instance_profile: []
                image_id: ami-0abc
                instance_market_options: []
                instance_requirements: []
                license_specification: []
                maintenance_options: []
                metadata_options: []
                monitoring: []
                name_prefix: render-green-
                network_interfaces: []
                network_performance_options: []
                placement: []
                private_dns_name_options: []
                secondary_interfaces: []
                tag_specifications: []
                user_data: IyEvYmluL3NoCm1vdW50IC9kZXYveHZkYiAvZGF0YTAK
                vpc_security_group_ids: [aws_security_group.id-51909c11]
              unknown: [[arn], [block_device_mappings, 0, ebs, 0, iops], [block_device_mappings, 0, ebs, 0, throughput], [block_device_mappings, 0, ebs, 0, volume_initialization_rate], [block_device_mappings, 1, ebs, 0, iops], [block_device_mappings, 1, ebs, 0, throughput], [block_device_mappings, 1, ebs, 0, volume_initialization_rate], [default_version], [id], [latest_version], [name], [region], [tags_all]]
          plan_details: {aws_launch_template.fleet: {replace_paths: [[name_prefix]]}}
          state:
            aws_autoscaling_group.fleet:
              launch_template:
                - id: aws_launch_template.id-01f0a457
                  name: aws_autoscaling_group.launch_template.name-f64a5a0f
                  version: "1"
            aws_launch_template.fleet:
              arn: aws_launch_template.arn-01f0a457
              block_device_mappings:
                - device_name: "/dev/xvda"
                  ebs:
                    - encrypted: "true"
                      iops: 0
                      throughput: 0
                      volume_initialization_rate: 0
                      volume_size: 20
                      volume_type: gp3
                - device_name: "/dev/xvdb"
                  ebs:
                    - encrypted: "true"
                      iops: 0
                      throughput: 0
                      volume_initialization_rate: 0
                      volume_size: 200
                      volume_type: st1
              default_version: 0
              id: aws_launch_template.id-01f0a457
              latest_version: 1
              name: aws_launch_template.name-01f0a457
              region: aws_launch_template.region-01f0a457
              tags_all: {key: aws_launch_template.tags_all-01f0a457}

  - name: a-balancer-routes-to-services-by-host-and-weight
    config: |
      variable "services" {
        type = map(object({
          hosts  = optional(set(string), [])
          paths  = optional(list(string))
          pools  = optional(map(number), { main = 100 })
          health = optional(object({ path = optional(string, "/up"), codes = optional(list(number), [200]) }), {})
        }))
        validation {
          condition     = alltrue([for service in var.services : sum(values(service.pools)) == 100])
          error_message = "The weights of a service must add up to 100."
        }
      }
      locals {
        pools = flatten([for name, service in var.services : [
          for pool in keys(service.pools) : { key = "${name}-${pool}", health = service.health }
        ]])
      }

      resource "aws_lb" "front" { subnets = formatlist("subnet-%02d", range(2)) }
      resource "aws_lb_listener" "front" {
        load_balancer_arn = aws_lb.front.arn
        port              = 80
        default_action {
          type = "fixed-response"
          fixed_response {
            content_type = "text/plain"
            status_code  = 404
          }
        }
      }
      resource "aws_lb_target_group" "pool" {
        for_each = { for pool in local.pools : pool.key => pool.health }
        name     = each.key
        health_check {
          path    = each.value.path
          matcher = join(",", each.value.codes)
        }
      }
      resource "aws_lb_listener_rule" "service" {
        for_each     = var.services
        listener_arn = aws_lb_listener.front.arn
        priority     = 10 * (index(keys(var.services), each.key) + 1)
        action {
          type = "forward"
          forward {
            dynamic "target_group" {
              for_each = each.value.pools
              content {
                arn    = aws_lb_target_group.pool["${each.key}-${target_group.key}"].arn
                weight = target_group.value
              }
            }
          }
        }
        dynamic "condition" {
          for_each = length(each.value.hosts) > 0 ? [each.value.hosts] : []
          content {
            host_header { values = condition.value }
          }
        }
        dynamic "condition" {
          for_each = each.value.paths == null ? [] : [each.value.paths]
          content {
            path_pattern { values = condition.value }
          }
        }
      }
      output "priorities" { value = zipmap(keys(var.services), values(aws_lb_listener_rule.service)[*].priority) }
    vars:
      services:
        shop: {hosts: [shop.example.com], paths: [/cart/*], pools: {stable: 90, canary: 10}}
        docs: {paths: [/docs/*], health: {codes: [200, 301]}}
    expect:
      outputs:
        priorities: {value: {docs: 10, shop: 20}, type: "object({docs = number, shop = number})"}
      changes:
        aws_lb.front: create
        aws_lb_listener.front: create
        aws_lb_listener_rule.service["docs"]: create
        aws_lb_listener_rule.service["shop"]: create
        aws_lb_target_group.pool["docs-main"]: create
        aws_lb_target_group.pool["shop-canary"]: create
        aws_lb_target_group.pool["shop-stable"]: create
      unknown: []
      warnings: []
      resources:
        aws_lb.front:
          actions: [create]
          after:
            access_logs: []
            connection_logs: []
            health_check_logs: []
            ipam_pools: []
            minimum_load_balancer_capacity: []
            subnet_mapping: []
            subnets: [subnet-00, subnet-01]
          unknown: [[arn], [arn_suffix], [dns_name], [enforce_security_group_inbound_rules_on_private_link_traffic], [id], [internal], [ip_address_type], [name], [name_prefix], [region], [secondary_ips_auto_assigned_per_subnet], [security_groups], [tags_all], [vpc_id], [zone_id]]
        aws_lb_listener.front:
          actions: [create]
          after:
            default_action:
              - authenticate_cognito: []
                authenticate_oidc: []
                fixed_response: [{content_type: text/plain, status_code: "404"}]
                forward: []
                jwt_validation: []
                redirect: []
                type: fixed-response
            mutual_authentication: []
            port: 80
          unknown: [[arn], [default_action, 0, order], [id], [load_balancer_arn], [protocol], [region], [routing_http_request_x_amzn_mtls_clientcert_header_name], [routing_http_request_x_amzn_mtls_clientcert_issuer_header_name], [routing_http_request_x_amzn_mtls_clientcert_leaf_header_name], [routing_http_request_x_amzn_mtls_clientcert_serial_number_header_name], [routing_http_request_x_amzn_mtls_clientcert_subject_header_name], [routing_http_request_x_amzn_mtls_clientcert_validity_header_name], [routing_http_request_x_amzn_tls_cipher_suite_header_name], [routing_http_request_x_amzn_tls_version_header_name], [routing_http_response_access_control_allow_credentials_header_value], [routing_http_response_access_control_allow_headers_header_value], [routing_http_response_access_control_allow_methods_header_value], [routing_http_response_access_control_allow_origin_header_value], [routing_http_response_access_control_expose_headers_header_value], [routing_http_response_access_control_max_age_header_value], [routing_http_response_content_security_policy_header_value], [routing_http_response_server_enabled], [routing_http_response_strict_transport_security_header_value], [routing_http_response_x_content_type_options_header_value], [routing_http_response_x_frame_options_header_value], [ssl_policy], [tags_all], [tcp_idle_timeout_seconds]]
        aws_lb_listener_rule.service["docs"]:
          actions: [create]
          after:
            action:
              - authenticate_cognito: []
                authenticate_oidc: []
                fixed_response: []
                forward: [{stickiness: [], target_group: [{weight: 100}]}]
                jwt_validation: []
                redirect: []
                type: forward
            condition:
              - host_header: []
                http_header: []
                http_request_method: []
                path_pattern: [{values: ["/docs/*"]}]
                query_string: []
                source_ip: []
            priority: 10
            transform: []
          unknown: [[action, 0, forward, 0, target_group, 0, arn], [action, 0, order], [arn], [id], [listener_arn], [region], [tags_all]]
        aws_lb_listener_rule.service["shop"]:
          actions: [create]
          after:
            action:
              - authenticate_cognito: []
                authenticate_oidc: []
                fixed_response: []
                forward: [{stickiness: [], target_group: [{weight: 10}, {weight: 90}]}]
                jwt_validation: []
                redirect: []
                type: forward
            condition:
              - host_header: [{values: [shop.example.com]}]
                http_header: []
                http_request_method: []
                path_pattern: []
                query_string: []
                source_ip: []
              - host_header: []
                http_header: []
                http_request_method: []
                path_pattern: [{values: ["/cart/*"]}]
                query_string: []
                source_ip: []
            priority: 20
            transform: []
          unknown: [[action, 0, forward, 0, target_group, 0, arn], [action, 0, forward, 0, target_group, 1, arn], [action, 0, order], [arn], [id], [listener_arn], [region], [tags_all]]
        aws_lb_target_group.pool["docs-main"]:
          actions: [create]
          after:
            health_check: [{matcher: "200,301", path: "/up"}]
            name: docs-main
            stickiness: []
            target_failover: []
            target_group_health: []
            target_health_state: []
          unknown: [[arn], [arn_suffix], [connection_termination], [health_check, 0, timeout], [id], [ip_address_type], [load_balancer_arns], [load_balancing_algorithm_type], [load_balancing_anomaly_mitigation], [load_balancing_cross_zone_enabled], [name_prefix], [preserve_client_ip], [protocol_version], [region], [tags_all]]
        aws_lb_target_group.pool["shop-canary"]:
          actions: [create]
          after:
            health_check: [{matcher: "200", path: "/up"}]
            name: shop-canary
            stickiness: []
            target_failover: []
            target_group_health: []
            target_health_state: []
          unknown: [[arn], [arn_suffix], [connection_termination], [health_check, 0, timeout], [id], [ip_address_type], [load_balancer_arns], [load_balancing_algorithm_type], [load_balancing_anomaly_mitigation], [load_balancing_cross_zone_enabled], [name_prefix], [preserve_client_ip], [protocol_version], [region], [tags_all]]
        aws_lb_target_group.pool["shop-stable"]:
          actions: [create]
          after:
            health_check: [{matcher: "200", path: "/up"}]
            name: shop-stable
            stickiness: []
            target_failover: []
            target_group_health: []
            target_health_state: []
          unknown: [[arn], [arn_suffix], [connection_termination], [health_check, 0, timeout], [id], [ip_address_type], [load_balancer_arns], [load_balancing_algorithm_type], [load_balancing_anomaly_mitigation], [load_balancing_cross_zone_enabled], [name_prefix], [preserve_client_ip], [protocol_version], [region], [tags_all]]
      state:
        aws_lb.front:
          arn: aws_lb.arn-d82f311c
          arn_suffix: aws_lb.arn_suffix-d82f311c
          dns_name: aws_lb.dns_name-d82f311c
          enforce_security_group_inbound_rules_on_private_link_traffic: aws_lb.enforce_security_group_inbound_rules_on_private_link_traffic-d82f311c
          id: aws_lb.id-d82f311c
          internal: false
          ip_address_type: aws_lb.ip_address_type-d82f311c
          name: aws_lb.name-d82f311c
          name_prefix: aws_lb.name_prefix-d82f311c
          region: aws_lb.region-d82f311c
          secondary_ips_auto_assigned_per_subnet: 0
          security_groups: [aws_lb.security_groups-d82f311c]
          tags_all: {key: aws_lb.tags_all-d82f311c}
          vpc_id: aws_lb.vpc_id-d82f311c
          zone_id: aws_lb.zone_id-d82f311c
        aws_lb_listener.front:
          arn: aws_lb_listener.arn-9fd3e1c5
          default_action:
            - authenticate_cognito: []
              authenticate_oidc: []
              fixed_response: [{content_type: text/plain, status_code: "404"}]
              forward: []
              jwt_validation: []
              order: 0
              redirect: []
              type: fixed-response
          id: aws_lb_listener.id-9fd3e1c5
          load_balancer_arn: aws_lb.arn-d82f311c
          protocol: aws_lb_listener.protocol-9fd3e1c5
          region: aws_lb_listener.region-9fd3e1c5
          routing_http_request_x_amzn_mtls_clientcert_header_name: aws_lb_listener.routing_http_request_x_amzn_mtls_clientcert_header_name-9fd3e1c5
          routing_http_request_x_amzn_mtls_clientcert_issuer_header_name: aws_lb_listener.routing_http_request_x_amzn_mtls_clientcert_issuer_header_name-9fd3e1c5
          routing_http_request_x_amzn_mtls_clientcert_leaf_header_name: aws_lb_listener.routing_http_request_x_amzn_mtls_clientcert_leaf_header_name-9fd3e1c5
          routing_http_request_x_amzn_mtls_clientcert_serial_number_header_name: aws_lb_listener.routing_http_request_x_amzn_mtls_clientcert_serial_number_header_name-9fd3e1c5
          routing_http_request_x_amzn_mtls_clientcert_subject_header_name: aws_lb_listener.routing_http_request_x_amzn_mtls_clientcert_subject_header_name-9fd3e1c5
          routing_http_request_x_amzn_mtls_clientcert_validity_header_name: aws_lb_listener.routing_http_request_x_amzn_mtls_clientcert_validity_header_name-9fd3e1c5
          routing_http_request_x_amzn_tls_cipher_suite_header_name: aws_lb_listener.routing_http_request_x_amzn_tls_cipher_suite_header_name-9fd3e1c5
          routing_http_request_x_amzn_tls_version_header_name: aws_lb_listener.routing_http_request_x_amzn_tls_version_header_name-9fd3e1c5
          routing_http_response_access_control_allow_credentials_header_value: aws_lb_listener.routing_http_response_access_control_allow_credentials_header_value-9fd3e1c5
          routing_http_response_access_control_allow_headers_header_value: aws_lb_listener.routing_http_response_access_control_allow_headers_header_value-9fd3e1c5
          routing_http_response_access_control_allow_methods_header_value: aws_lb_listener.routing_http_response_access_control_allow_methods_header_value-9fd3e1c5
          routing_http_response_access_control_allow_origin_header_value: aws_lb_listener.routing_http_response_access_control_allow_origin_header_value-9fd3e1c5
          routing_http_response_access_control_expose_headers_header_value: aws_lb_listener.routing_http_response_access_control_expose_headers_header_value-9fd3e1c5
          routing_http_response_access_control_max_age_header_value: aws_lb_listener.routing_http_response_access_control_max_age_header_value-9fd3e1c5
          routing_http_response_content_security_policy_header_value: aws_lb_listener.routing_http_response_content_security_policy_header_value-9fd3e1c5
          routing_http_response_server_enabled: false
          routing_http_response_strict_transport_security_header_value: aws_lb_listener.routing_http_response_strict_transport_security_header_value-9fd3e1c5
          routing_http_response_x_content_type_options_header_value: aws_lb_listener.routing_http_response_x_content_type_options_header_value-9fd3e1c5
          routing_http_response_x_frame_options_header_value: aws_lb_listener.routing_http_response_x_frame_options_header_value-9fd3e1c5
          ssl_policy: aws_lb_listener.ssl_policy-9fd3e1c5
          tags_all: {key: aws_lb_listener.tags_all-9fd3e1c5}
          tcp_idle_timeout_seconds: 0
        aws_lb_listener_rule.service["docs"]:
          action:
            - authenticate_cognito: []
              authenticate_oidc: []
              fixed_response: []
              forward:
                - {stickiness: [], target_group: [{arn: aws_lb_target_group.arn-0a9238ac, weight: 100}]}
              jwt_validation: []
              order: 0
              redirect: []
              type: forward
          arn: aws_lb_listener_rule.arn-54ac4767
          id: aws_lb_listener_rule.id-54ac4767
          listener_arn: aws_lb_listener.arn-9fd3e1c5
          region: aws_lb_listener_rule.region-54ac4767
          tags_all: {key: aws_lb_listener_rule.tags_all-54ac4767}
        aws_lb_listener_rule.service["shop"]:
          action:
            - authenticate_cognito: []
              authenticate_oidc: []
              fixed_response: []
              forward:
                - stickiness: []
                  target_group:
                    - {arn: aws_lb_target_group.arn-4f710986, weight: 90}
                    - {arn: aws_lb_target_group.arn-f2ee0348, weight: 10}
              jwt_validation: []
              order: 0
              redirect: []
              type: forward
          arn: aws_lb_listener_rule.arn-649a3d7d
          id: aws_lb_listener_rule.id-649a3d7d
          listener_arn: aws_lb_listener.arn-9fd3e1c5
          region: aws_lb_listener_rule.region-649a3d7d
          tags_all: {key: aws_lb_listener_rule.tags_all-649a3d7d}
        aws_lb_target_group.pool["docs-main"]:
          arn: aws_lb_target_group.arn-0a9238ac
          arn_suffix: aws_lb_target_group.arn_suffix-0a9238ac
          connection_termination: false
          health_check: [{matcher: "200,301", path: "/up", timeout: 0}]
          id: aws_lb_target_group.id-0a9238ac
          ip_address_type: aws_lb_target_group.ip_address_type-0a9238ac
          load_balancer_arns: [aws_lb_target_group.load_balancer_arns-0a9238ac]
          load_balancing_algorithm_type: aws_lb_target_group.load_balancing_algorithm_type-0a9238ac
          load_balancing_anomaly_mitigation: aws_lb_target_group.load_balancing_anomaly_mitigation-0a9238ac
          load_balancing_cross_zone_enabled: aws_lb_target_group.load_balancing_cross_zone_enabled-0a9238ac
          name_prefix: aws_lb_target_group.name_prefix-0a9238ac
          preserve_client_ip: aws_lb_target_group.preserve_client_ip-0a9238ac
          protocol_version: aws_lb_target_group.protocol_version-0a9238ac
          region: aws_lb_target_group.region-0a9238ac
          tags_all: {key: aws_lb_target_group.tags_all-0a9238ac}
        aws_lb_target_group.pool["shop-canary"]:
          arn: aws_lb_target_group.arn-f2ee0348
          arn_suffix: aws_lb_target_group.arn_suffix-f2ee0348
          connection_termination: false
          health_check: [{matcher: "200", path: "/up", timeout: 0}]
          id: aws_lb_target_group.id-f2ee0348
          ip_address_type: aws_lb_target_group.ip_address_type-f2ee0348
          load_balancer_arns: [aws_lb_target_group.load_balancer_arns-f2ee0348]
          load_balancing_algorithm_type: aws_lb_target_group.load_balancing_algorithm_type-f2ee0348
          load_balancing_anomaly_mitigation: aws_lb_target_group.load_balancing_anomaly_mitigation-f2ee0348
          load_balancing_cross_zone_enabled: aws_lb_target_group.load_balancing_cross_zone_enabled-f2ee0348
          name_prefix: aws_lb_target_group.name_prefix-f2ee0348
          preserve_client_ip: aws_lb_target_group.preserve_client_ip-f2ee0348
          protocol_version: aws_lb_target_group.protocol_version-f2ee0348
          region: aws_lb_target_group.region-f2ee0348
          tags_all: {key: aws_lb_target_group.tags_all-f2ee0348}
        aws_lb_target_group.pool["shop-stable"]:
          arn: aws_lb_target_group.arn-4f710986
          arn_suffix: aws_lb_target_group.arn_suffix-4f710986
          connection_termination: false
          health_check: [{matcher: "200", path: "/up", timeout: 0}]
          id: aws_lb_target_group.id-4f710986
          ip_address_type: aws_lb_target_group.ip_address_type-4f710986
          load_balancer_arns: [aws_lb_target_group.load_balancer_arns-4f710986]
          load_balancing_algorithm_type: aws_lb_target_group.load_balancing_algorithm_type-4f710986
          load_balancing_anomaly_mitigation: aws_lb_target_group.load_balancing_anomaly_mitigation-4f710986
          load_balancing_cross_zone_enabled: aws_lb_target_group.load_balancing_cross_zone_enabled-4f710986
          name_prefix: aws_lb_target_group.name_prefix-4f710986
          preserve_client_ip: aws_lb_target_group.preserve_client_ip-4f710986
          protocol_version: aws_lb_target_group.protocol_version-4f710986
          region: aws_lb_target_group.region-4f710986
          tags_all: {key: aws_lb_target_group.tags_all-4f710986}
