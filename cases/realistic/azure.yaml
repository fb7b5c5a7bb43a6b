tags: [realistic]
providers:
  hashicorp/azurerm:
    schema: 4.74.0
    values:
      data.azurerm_resource_group: {location: westeurope, tags: {owner: platform}}
      data.azurerm_client_config: {tenant_id: tenant-1, object_id: deployer}
    replace:
      azurerm_linux_virtual_machine: [custom_data]
cases:
  - name: a-hub-and-its-spokes-are-peered-across-subscriptions
    config: |
      provider "azurerm" {
        features {}
      }
      provider "azurerm" {
        alias           = "hub"
        subscription_id = "shared"
        features {}
      }
      variable "spokes" {
        default = {
          web  = { number = 1, subnets = { front = { delegate = "Microsoft.Web/serverFarms" } } }
          data = { number = 2, subnets = { sql = { endpoints = ["Sql", "Storage"] } } }
        }
      }
      resource "azurerm_virtual_network" "hub" {
        provider            = azurerm.hub
        name                = "vnet-hub"
        resource_group_name = "rg-hub"
        location            = "westeurope"
        address_space       = ["10.0.0.0/16"]
      }
      module "spoke" {
        source    = "./spoke"
        for_each  = var.spokes
        providers = { azurerm = azurerm, azurerm.hub = azurerm.hub }
        name      = each.key
        space     = cidrsubnet("10.0.0.0/8", 8, each.value.number)
        subnets   = each.value.subnets
        hub       = azurerm_virtual_network.hub
      }
      output "prefixes" { value = { for name, spoke in module.spoke : name => spoke.prefixes } }
    files:
      spoke/main.tf: |
        terraform {
          required_providers {
            azurerm = { source = "hashicorp/azurerm", configuration_aliases = [azurerm.hub] }
          }
        }
        variable "name" { type = string }
        variable "space" { type = string }
        variable "hub" { type = object({ id = string, name = string, resource_group_name = string, location = string }) }
        variable "subnets" { type = map(object({ delegate = optional(string), endpoints = optional(set(string), []) })) }

        resource "azurerm_virtual_network" "main" {
          name                = "vnet-${var.name}"
          resource_group_name = "rg-${var.name}"
          location            = var.hub.location
          address_space       = [var.space]
        }
        resource "azurerm_subnet" "part" {
          for_each             = var.subnets
          name                 = "snet-${each.key}"
          resource_group_name  = azurerm_virtual_network.main.resource_group_name
          virtual_network_name = azurerm_virtual_network.main.name
          address_prefixes     = [cidrsubnet(var.space, 8, index(keys(var.subnets), each.key))]
          service_endpoints    = formatlist("Microsoft.%s", each.value.endpoints)
          dynamic "delegation" {
            for_each = each.value.delegate[*]
            content {
              name = lower(basename(delegation.value))
              service_delegation { name = delegation.value }
            }
          }
        }
        resource "azurerm_virtual_network_peering" "from_hub" {
          provider                  = azurerm.hub
          name                      = "to-${var.name}"
          resource_group_name       = var.hub.resource_group_name
          virtual_network_name      = var.hub.name
          remote_virtual_network_id = azurerm_virtual_network.main.id
          depends_on                = [azurerm_subnet.part]
        }
        output "prefixes" { value = flatten([for subnet in azurerm_subnet.part : subnet.address_prefixes]) }
    expect:
      outputs:
        prefixes:
          value: {data: ["10.2.0.0/24"], web: ["10.1.0.0/24"]}
          type: object({data = tuple([string]), web = tuple([string])})
      changes:
        azurerm_virtual_network.hub: create
        module.spoke["data"].azurerm_subnet.part["sql"]: create
        module.spoke["data"].azurerm_virtual_network.main: create
        module.spoke["data"].azurerm_virtual_network_peering.from_hub: create
        module.spoke["web"].azurerm_subnet.part["front"]: create
        module.spoke["web"].azurerm_virtual_network.main: create
        module.spoke["web"].azurerm_virtual_network_peering.from_hub: create
      unknown: []
      warnings: []
      resources:
        azurerm_virtual_network.hub:
          actions: [create]
          after:
            address_space: ["10.0.0.0/16"]
            ddos_protection_plan: []
            encryption: []
            ip_address_pool: []
            location: westeurope
            name: vnet-hub
            resource_group_name: rg-hub
          unknown: [[dns_servers], [guid], [id], [subnet]]
        module.spoke["data"].azurerm_subnet.part["sql"]:
          actions: [create]
          after:
            address_prefixes: ["10.2.0.0/24"]
            delegation: []
            ip_address_pool: []
            name: snet-sql
            resource_group_name: rg-data
            service_endpoints: [Microsoft.Sql, Microsoft.Storage]
            virtual_network_name: vnet-data
          unknown: [[id]]
        module.spoke["data"].azurerm_virtual_network.main:
          actions: [create]
          after:
            address_space: ["10.2.0.0/16"]
            ddos_protection_plan: []
            encryption: []
            ip_address_pool: []
            location: westeurope
            name: vnet-data
            resource_group_name: rg-data
          unknown: [[dns_servers], [guid], [id], [subnet]]
        module.spoke["data"].azurerm_virtual_network_peering.from_hub:
          actions: [create]
          after: {name: to-data, resource_group_name: rg-hub, virtual_network_name: vnet-hub}
          unknown: [[id], [remote_virtual_network_id]]
        module.spoke["web"].azurerm_subnet.part["front"]:
          actions: [create]
          after:
            address_prefixes: ["10.1.0.0/24"]
            delegation: [{name: serverfarms, service_delegation: [{name: Microsoft.Web/serverFarms}]}]
            ip_address_pool: []
            name: snet-front
            resource_group_name: rg-web
            service_endpoints: []
            virtual_network_name: vnet-web
          unknown: [[id]]
        module.spoke["web"].azurerm_virtual_network.main:
          actions: [create]
          after:
            address_space: ["10.1.0.0/16"]
            ddos_protection_plan: []
            encryption: []
            ip_address_pool: []
            location: westeurope
            name: vnet-web
            resource_group_name: rg-web
          unknown: [[dns_servers], [guid], [id], [subnet]]
        module.spoke["web"].azurerm_virtual_network_peering.from_hub:
          actions: [create]
          after: {name: to-web, resource_group_name: rg-hub, virtual_network_name: vnet-hub}
          unknown: [[id], [remote_virtual_network_id]]
      state:
        azurerm_virtual_network.hub:
          dns_servers: [azurerm_virtual_network.dns_servers-b30e8130]
          guid: azurerm_virtual_network.guid-b30e8130
          id: azurerm_virtual_network.id-b30e8130
          subnet:
            - address_prefixes: [azurerm_virtual_network.subnet.address_prefixes-b30e8130]
              default_outbound_access_enabled: false
              delegation:
                - name: azurerm_virtual_network.subnet.delegation.name-b30e8130
                  service_delegation:
                    - actions: [azurerm_virtual_network.subnet.delegation.service_delegation.actions-b30e8130]
                      name: azurerm_virtual_network.subnet.delegation.service_delegation.name-b30e8130
              id: azurerm_virtual_network.subnet.id-b30e8130
              name: azurerm_virtual_network.subnet.name-b30e8130
              private_endpoint_network_policies: azurerm_virtual_network.subnet.private_endpoint_network_policies-b30e8130
              private_link_service_network_policies_enabled: false
              route_table_id: azurerm_virtual_network.subnet.route_table_id-b30e8130
              security_group: azurerm_virtual_network.subnet.security_group-b30e8130
              service_endpoint_policy_ids: [azurerm_virtual_network.subnet.service_endpoint_policy_ids-b30e8130]
              service_endpoints: [azurerm_virtual_network.subnet.service_endpoints-b30e8130]
        module.spoke["data"].azurerm_subnet.part["sql"]: {id: azurerm_subnet.id-d4481ca0}
        module.spoke["data"].azurerm_virtual_network.main:
          dns_servers: [azurerm_virtual_network.dns_servers-d63eab44]
          guid: azurerm_virtual_network.guid-d63eab44
          id: azurerm_virtual_network.id-d63eab44
          subnet:
            - address_prefixes: [azurerm_virtual_network.subnet.address_prefixes-d63eab44]
              default_outbound_access_enabled: false
              delegation:
                - name: azurerm_virtual_network.subnet.delegation.name-d63eab44
                  service_delegation:
                    - actions: [azurerm_virtual_network.subnet.delegation.service_delegation.actions-d63eab44]
                      name: azurerm_virtual_network.subnet.delegation.service_delegation.name-d63eab44
              id: azurerm_virtual_network.subnet.id-d63eab44
              name: azurerm_virtual_network.subnet.name-d63eab44
              private_endpoint_network_policies: azurerm_virtual_network.subnet.private_endpoint_network_policies-d63eab44
              private_link_service_network_policies_enabled: false
              route_table_id: azurerm_virtual_network.subnet.route_table_id-d63eab44
              security_group: azurerm_virtual_network.subnet.security_group-d63eab44
              service_endpoint_policy_ids: [azurerm_virtual_network.subnet.service_endpoint_policy_ids-d63eab44]
              service_endpoints: [azurerm_virtual_network.subnet.service_endpoints-d63eab44]
        module.spoke["data"].azurerm_virtual_network_peering.from_hub:
          id: azurerm_virtual_network_peering.id-a9dbfb8c
          remote_virtual_network_id: azurerm_virtual_network.id-d63eab44
        module.spoke["web"].azurerm_subnet.part["front"]: {id: azurerm_subnet.id-f63445dd}
        module.spoke["web"].azurerm_virtual_network.main:
          dns_servers: [azurerm_virtual_network.dns_servers-3eda82b4]
          guid: azurerm_virtual_network.guid-3eda82b4
          id: azurerm_virtual_network.id-3eda82b4
          subnet:
            - address_prefixes: [azurerm_virtual_network.subnet.address_prefixes-3eda82b4]
              default_outbound_access_enabled: false
              delegation:
                - name: azurerm_virtual_network.subnet.delegation.name-3eda82b4
                  service_delegation:
                    - actions: [azurerm_virtual_network.subnet.delegation.service_delegation.actions-3eda82b4]
                      name: azurerm_virtual_network.subnet.delegation.service_delegation.name-3eda82b4
              id: azurerm_virtual_network.subnet.id-3eda82b4
              name: azurerm_virtual_network.subnet.name-3eda82b4
              private_endpoint_network_policies: azurerm_virtual_network.subnet.private_endpoint_network_policies-3eda82b4
              private_link_service_network_policies_enabled: false
              route_table_id: azurerm_virtual_network.subnet.route_table_id-3eda82b4
              security_group: azurerm_virtual_network.subnet.security_group-3eda82b4
              service_endpoint_policy_ids: [azurerm_virtual_network.subnet.service_endpoint_policy_ids-3eda82b4]
              service_endpoints: [azurerm_virtual_network.subnet.service_endpoints-3eda82b4]
        module.spoke["web"].azurerm_virtual_network_peering.from_hub:
          id: azurerm_virtual_network_peering.id-28698086
          remote_virtual_network_id: azurerm_virtual_network.id-3eda82b4

  - name: a-storage-account-is-closed-to-the-public-in-a-second-step
    config: |
      variable "firewall" {
        type    = object({ addresses = optional(list(string), []), bypass = optional(set(string), ["AzureServices"]) })
        default = null
      }
      variable "containers" {
        type = map(object({ access = optional(string, "private"), cool_after = optional(number), origins = optional(list(string)) }))
        default = {
          assets = { access = "blob", origins = ["https://example.com"] }
          logs   = { cool_after = 30 }
        }
      }
      data "azurerm_resource_group" "home" { name = "rg-Media-Prod" }
      locals {
        stem    = lower(replace(trimprefix(data.azurerm_resource_group.home.name, "rg-"), "/[^A-Za-z0-9]/", ""))
        cooling = { for name, container in var.containers : name => container.cool_after if container.cool_after != null }
        origins = distinct(flatten([for container in var.containers : coalesce(container.origins, [])]))
      }

      resource "azurerm_storage_account" "main" {
        name                     = substr("st${local.stem}${md5(local.stem)}", 0, 24)
        resource_group_name      = data.azurerm_resource_group.home.name
        location                 = data.azurerm_resource_group.home.location
        account_tier             = "Standard"
        account_replication_type = endswith(local.stem, "prod") ? "GZRS" : "LRS"
        tags                     = merge(data.azurerm_resource_group.home.tags, var.firewall == null ? {} : { closed = true })
        blob_properties {
          dynamic "cors_rule" {
            for_each = local.origins
            content {
              allowed_origins    = [cors_rule.value]
              allowed_methods    = ["GET"]
              allowed_headers    = ["*"]
              exposed_headers    = []
              max_age_in_seconds = 60 * 60
            }
          }
        }
        dynamic "network_rules" {
          for_each = var.firewall[*]
          content {
            default_action = "Deny"
            bypass         = network_rules.value.bypass
            ip_rules       = [for address in network_rules.value.addresses : trimsuffix(address, "/32")]
          }
        }
      }
      resource "azurerm_storage_container" "part" {
        for_each              = var.containers
        name                  = each.key
        storage_account_id    = azurerm_storage_account.main.id
        container_access_type = var.firewall == null ? each.value.access : "private"
      }
      resource "azurerm_storage_management_policy" "main" {
        count              = min(1, length(local.cooling))
        storage_account_id = azurerm_storage_account.main.id
        dynamic "rule" {
          for_each = local.cooling
          content {
            name    = "cool-${rule.key}"
            enabled = true
            filters {
              blob_types   = ["blockBlob"]
              prefix_match = ["${azurerm_storage_container.part[rule.key].name}/"]
            }
            actions {
              base_blob { tier_to_cool_after_days_since_modification_greater_than = rule.value }
            }
          }
        }
      }
      output "connection" {
        value     = { name = azurerm_storage_account.main.name, key = azurerm_storage_account.main.primary_access_key }
        sensitive = true
      }
    steps:
      - apply: true
        expect:
          outputs:
            connection:
              value:
                key: azurerm_storage_account.primary_access_key-04c0f45a
                name: stmediaprode262ea84ef97d
              type: object({key = string, name = string})
              sensitive: true
          changes:
            azurerm_storage_account.main: create
            azurerm_storage_container.part["assets"]: create
            azurerm_storage_container.part["logs"]: create
            azurerm_storage_management_policy.main[0]: create
          unknown: [connection]
          warnings: []
          resources:
            azurerm_storage_account.main:
              actions: [create]
              after:
                account_replication_type: GZRS
                account_tier: Standard
                azure_files_authentication: []
                blob_properties:
                  - container_delete_retention_policy: []
                    cors_rule:
                      - allowed_headers: ["*"]
                        allowed_methods: [GET]
                        allowed_origins: ["https://example.com"]
                        exposed_headers: []
                        max_age_in_seconds: 3600
                    delete_retention_policy: []
                    restore_policy: []
                custom_domain: []
                customer_managed_key: []
                identity: []
                immutability_policy: []
                location: westeurope
                name: stmediaprode262ea84ef97d
                network_rules: []
                queue_properties: []
                resource_group_name: rg-Media-Prod
                routing: []
                sas_policy: []
                share_properties: []
                static_website: []
                tags: {owner: platform}
              unknown: [[access_tier], [blob_properties, 0, default_service_version], [id], [large_file_share_enabled], [primary_access_key], [primary_blob_connection_string], [primary_blob_endpoint], [primary_blob_host], [primary_blob_internet_endpoint], [primary_blob_internet_host], [primary_blob_microsoft_endpoint], [primary_blob_microsoft_host], [primary_connection_string], [primary_dfs_endpoint], [primary_dfs_host], [primary_dfs_internet_endpoint], [primary_dfs_internet_host], [primary_dfs_microsoft_endpoint], [primary_dfs_microsoft_host], [primary_file_endpoint], [primary_file_host], [primary_file_internet_endpoint], [primary_file_internet_host], [primary_file_microsoft_endpoint], [primary_file_microsoft_host], [primary_location], [primary_queue_endpoint], [primary_queue_host], [primary_queue_microsoft_endpoint], [primary_queue_microsoft_host], [primary_table_endpoint], [primary_table_host], [primary_table_microsoft_endpoint], [primary_table_microsoft_host], [primary_web_endpoint], [primary_web_host], [primary_web_internet_endpoint], [primary_web_internet_host], [primary_web_microsoft_endpoint], [primary_web_microsoft_host], [secondary_access_key], [secondary_blob_connection_string], [secondary_blob_endpoint], [secondary_blob_host], [secondary_blob_internet_endpoint], [secondary_blob_internet_host], [secondary_blob_microsoft_endpoint], [secondary_blob_microsoft_host], [secondary_connection_string], [secondary_dfs_endpoint], [secondary_dfs_host], [secondary_dfs_internet_endpoint], [secondary_dfs_internet_host], [secondary_dfs_microsoft_endpoint], [secondary_dfs_microsoft_host], [secondary_file_endpoint], [secondary_file_host], [secondary_file_internet_endpoint], [secondary_file_internet_host], [secondary_file_microsoft_endpoint], [secondary_file_microsoft_host], [secondary_location], [secondary_queue_endpoint], [secondary_queue_host], [secondary_queue_microsoft_endpoint], [secondary_queue_microsoft_host], [secondary_table_endpoint], [secondary_table_host], [secondary_table_microsoft_endpoint], [secondary_table_microsoft_host], [secondary_web_endpoint], [secondary_web_host], [secondary_web_internet_endpoint], [secondary_web_internet_host], [secondary_web_microsoft_endpoint], [secondary_web_microsoft_host]]
              sensitive: [[primary_access_key], [primary_blob_connection_string], [primary_connection_string], [secondary_access_key], [secondary_blob_connection_string], [secondary_connection_string]]
            azurerm_storage_container.part["assets"]:
              actions: [create]
              after: {container_access_type: blob, name: assets}
              unknown: [[default_encryption_scope], [has_immutability_policy], [has_legal_hold], [id], [metadata], [resource_manager_id], [storage_account_id]]
              sensitive: []
            azurerm_storage_container.part["logs"]:
              actions: [create]
              after: {container_access_type: private, name: logs}
              unknown: [[default_encryption_scope], [has_immutability_policy], [has_legal_hold], [id], [metadata], [resource_manager_id], [storage_account_id]]
              sensitive: []
            azurerm_storage_management_policy.main[0]:
              actions: [create]
              after:
                rule:
                  - actions:
                      - base_blob: [{tier_to_cool_after_days_since_modification_greater_than: 30}]
                        snapshot: []
                        version: []
                    enabled: true
                    filters: [{blob_types: [blockBlob], match_blob_index_tag: [], prefix_match: [logs/]}]
                    name: cool-logs
              unknown: [[id], [storage_account_id]]
              sensitive: []
          planned_outputs: {connection: {unknown: [[key]]}}
          state:
            data.azurerm_resource_group.home:
              id: data.azurerm_resource_group.id-49ad6fed
              location: westeurope
              managed_by: data.azurerm_resource_group.managed_by-49ad6fed
              name: rg-Media-Prod
              tags: {owner: platform}
            azurerm_storage_account.main:
              access_tier: azurerm_storage_account.access_tier-04c0f45a
              blob_properties:
                - container_delete_retention_policy: []
                  cors_rule:
                    - allowed_headers: ["*"]
                      allowed_methods: [GET]
                      allowed_origins: ["https://example.com"]
                      exposed_headers: []
                      max_age_in_seconds: 3600
                  default_service_version: azurerm_storage_account.blob_properties.default_service_version-04c0f45a
                  delete_retention_policy: []
                  restore_policy: []
              id: azurerm_storage_account.id-04c0f45a
              large_file_share_enabled: false
              primary_access_key: azurerm_storage_account.primary_access_key-04c0f45a
              primary_blob_connection_string: azurerm_storage_account.primary_blob_connection_string-04c0f45a
              primary_blob_endpoint: azurerm_storage_account.primary_blob_endpoint-04c0f45a
              primary_blob_host: azurerm_storage_account.primary_blob_host-04c0f45a
              primary_blob_internet_endpoint: azurerm_storage_account.primary_blob_internet_endpoint-04c0f45a
              primary_blob_internet_host: azurerm_storage_account.primary_blob_internet_host-04c0f45a
              primary_blob_microsoft_endpoint: azurerm_storage_account.primary_blob_microsoft_endpoint-04c0f45a
              primary_blob_microsoft_host: azurerm_storage_account.primary_blob_microsoft_host-04c0f45a
              primary_connection_string: azurerm_storage_account.primary_connection_string-04c0f45a
              primary_dfs_endpoint: azurerm_storage_account.primary_dfs_endpoint-04c0f45a
              primary_dfs_host: azurerm_storage_account.primary_dfs_host-04c0f45a
              primary_dfs_internet_endpoint: azurerm_storage_account.primary_dfs_internet_endpoint-04c0f45a
              primary_dfs_internet_host: azurerm_storage_account.primary_dfs_internet_host-04c0f45a
              primary_dfs_microsoft_endpoint: azurerm_storage_account.primary_dfs_microsoft_endpoint-04c0f45a
              primary_dfs_microsoft_host: azurerm_storage_account.primary_dfs_microsoft_host-04c0f45a
              primary_file_endpoint: azurerm_storage_account.primary_file_endpoint-04c0f45a
              primary_file_host: azurerm_storage_account.primary_file_host-04c0f45a
              primary_file_internet_endpoint: azurerm_storage_account.primary_file_internet_endpoint-04c0f45a
              primary_file_internet_host: azurerm_storage_account.primary_file_internet_host-04c0f45a
              primary_file_microsoft_endpoint: azurerm_storage_account.primary_file_microsoft_endpoint-04c0f45a
              primary_file_microsoft_host: azurerm_storage_account.primary_file_microsoft_host-04c0f45a
              primary_location: azurerm_storage_account.primary_location-04c0f45a
              primary_queue_endpoint: azurerm_storage_account.primary_queue_endpoint-04c0f45a
              primary_queue_host: azurerm_storage_account.primary_queue_host-04c0f45a
              primary_queue_microsoft_endpoint: azurerm_storage_account.primary_queue_microsoft_endpoint-04c0f45a
              primary_queue_microsoft_host: azurerm_storage_account.primary_queue_microsoft_host-04c0f45a
              primary_table_endpoint: azurerm_storage_account.primary_table_endpoint-04c0f45a
              primary_table_host: azurerm_storage_account.primary_table_host-04c0f45a
              primary_table_microsoft_endpoint: azurerm_storage_account.primary_table_microsoft_endpoint-04c0f45a
              primary_table_microsoft_host: azurerm_storage_account.primary_table_microsoft_host-04c0f45a
              primary_web_endpoint: azurerm_storage_account.primary_web_endpoint-04c0f45a
              primary_web_host: azurerm_storage_account.primary_web_host-04c0f45a
              primary_web_internet_endpoint: azurerm_storage_account.primary_web_internet_endpoint-04c0f45a
              primary_web_internet_host: azurerm_storage_account.primary_web_internet_host-04c0f45a
              primary_web_microsoft_endpoint: azurerm_storage_account.primary_web_microsoft_endpoint-04c0f45a
              primary_web_microsoft_host: azurerm_storage_account.primary_web_microsoft_host-04c0f45a
              secondary_access_key: azurerm_storage_account.secondary_access_key-04c0f45a
              secondary_blob_connection_string: azurerm_storage_account.secondary_blob_connection_string-04c0f45a
              secondary_blob_endpoint: azurerm_storage_account.secondary_blob_endpoint-04c0f45a
              secondary_blob_host: azurerm_storage_account.secondary_blob_host-04c0f45a
              secondary_blob_internet_endpoint: azurerm_storage_account.secondary_blob_internet_endpoint-04c0f45a
              secondary_blob_internet_host: azurerm_storage_account.secondary_blob_internet_host-04c0f45a
              secondary_blob_microsoft_endpoint: azurerm_storage_account.secondary_blob_microsoft_endpoint-04c0f45a
              secondary_blob_microsoft_host: azurerm_storage_account.secondary_blob_microsoft_host-04c0f45a
              secondary_connection_string: azurerm_storage_account.secondary_connection_string-04c0f45a
              secondary_dfs_endpoint: azurerm_storage_account.secondary_dfs_endpoint-04c0f45a
              secondary_dfs_host: azurerm_storage_account.secondary_dfs_host-04c0f45a
              secondary_dfs_internet_endpoint: azurerm_storage_account.secondary_dfs_internet_endpoint-04c0f45a
              secondary_dfs_internet_host: azurerm_storage_account.secondary_dfs_internet_host-04c0f45a
              secondary_dfs_microsoft_endpoint: azurerm_storage_account.secondary_dfs_microsoft_endpoint-04c0f45a
              secondary_dfs_microsoft_host: azurerm_storage_account.secondary_dfs_microsoft_host-04c0f45a
              secondary_file_endpoint: azurerm_storage_account.secondary_file_endpoint-04c0f45a
              secondary_file_host: azurerm_storage_account.secondary_file_host-04c0f45a
              secondary_file_internet_endpoint: azurerm_storage_account.secondary_file_internet_endpoint-04c0f45a
              secondary_file_internet_host: azurerm_storage_account.secondary_file_internet_host-04c0f45a
              secondary_file_microsoft_endpoint: azurerm_storage_account.secondary_file_microsoft_endpoint-04c0f45a
              secondary_file_microsoft_host: azurerm_storage_account.secondary_file_microsoft_host-04c0f45a
              secondary_location: azurerm_storage_account.secondary_location-04c0f45a
              secondary_queue_endpoint: azurerm_storage_account.secondary_queue_endpoint-04c0f45a
              secondary_queue_host: azurerm_storage_account.secondary_queue_host-04c0f45a
              secondary_queue_microsoft_endpoint: azurerm_storage_account.secondary_queue_microsoft_endpoint-04c0f45a
              secondary_queue_microsoft_host: azurerm_storage_account.secondary_queue_microsoft_host-04c0f45a
              secondary_table_endpoint: azurerm_storage_account.secondary_table_endpoint-04c0f45a
              secondary_table_host: azurerm_storage_account.secondary_table_host-04c0f45a
              secondary_table_microsoft_endpoint: azurerm_storage_account.secondary_table_microsoft_endpoint-04c0f45a
              secondary_table_microsoft_host: azurerm_storage_account.secondary_table_microsoft_host-04c0f45a
              secondary_web_endpoint: azurerm_storage_account.secondary_web_endpoint-04c0f45a
              secondary_web_host: azurerm_storage_account.secondary_web_host-04c0f45a
              secondary_web_internet_endpoint: azurerm_storage_account.secondary_web_internet_endpoint-04c0f45a
              secondary_web_internet_host: azurerm_storage_account.secondary_web_internet_host-04c0f45a
              secondary_web_microsoft_endpoint: azurerm_storage_account.secondary_web_microsoft_endpoint-04c0f45a
              secondary_web_microsoft_host: azurerm_storage_account.secondary_web_microsoft_host-04c0f45a
            azurerm_storage_container.part["assets"]:
              default_encryption_scope: azurerm_storage_container.default_encryption_scope-8deec2a8
              has_immutability_policy: false
              has_legal_hold: false
              id: azurerm_storage_container.id-8deec2a8
              metadata: {key: azurerm_storage_container.metadata-8deec2a8}
              resource_manager_id: azurerm_storage_container.resource_manager_id-8deec2a8
              storage_account_id: azurerm_storage_account.id-04c0f45a
            azurerm_storage_container.part["logs"]:
              default_encryption_scope: azurerm_storage_container.default_encryption_scope-9afb6fd2
              has_immutability_policy: false
              has_legal_hold: false
              id: azurerm_storage_container.id-9afb6fd2
              metadata: {key: azurerm_storage_container.metadata-9afb6fd2}
              resource_manager_id: azurerm_storage_container.resource_manager_id-9afb6fd2
              storage_account_id: azurerm_storage_account.id-04c0f45a
            azurerm_storage_management_policy.main[0]:
              id: azurerm_storage_management_policy.id-995f03d6
              storage_account_id: azurerm_storage_account.id-04c0f45a
      - vars:
          firewall: {addresses: [192.0.2.7/32, 198.51.100.0/24]}
        expect:
          outputs:
            connection:
              value:
                key: azurerm_storage_account.primary_access_key-04c0f45a
                name: stmediaprode262ea84ef97d
              type: object({key = string, name = string})
              sensitive: true
          changes: {azurerm_storage_account.main: update, 'azurerm_storage_container.part["assets"]': update}
          unknown: []
          warnings: []
          resources:
            azurerm_storage_account.main:
              actions: [update]
              after:
                access_tier: azurerm_storage_account.access_tier-04c0f45a
                account_replication_type: GZRS
                account_tier: Standard
                azure_files_authentication: []
                blob_properties:
                  - container_delete_retention_policy: []
                    cors_rule:
                      - allowed_headers: ["*"]
                        allowed_methods: [GET]
                        allowed_origins: ["https://example.com"]
                        exposed_headers: []
                        max_age_in_seconds: 3600
                    default_service_version: azurerm_storage_account.blob_properties.default_service_version-04c0f45a
                    delete_retention_policy: []
                    restore_policy: []
                custom_domain: []
                customer_managed_key: []
                id: azurerm_storage_account.id-04c0f45a
                identity: []
                immutability_policy: []
                large_file_share_enabled: false
                location: westeurope
                name: stmediaprode262ea84ef97d
                network_rules:
                  - bypass: [AzureServices]
                    default_action: Deny
                    ip_rules: ["192.0.2.7", "198.51.100.0/24"]
                    private_link_access: []
                    virtual_network_subnet_ids: [azurerm_storage_account.network_rules.virtual_network_subnet_ids-04c0f45a]
                primary_access_key: azurerm_storage_account.primary_access_key-04c0f45a
                primary_blob_connection_string: azurerm_storage_account.primary_blob_connection_string-04c0f45a
                primary_blob_endpoint: azurerm_storage_account.primary_blob_endpoint-04c0f45a
                primary_blob_host: azurerm_storage_account.primary_blob_host-04c0f45a
                primary_blob_internet_endpoint: azurerm_storage_account.primary_blob_internet_endpoint-04c0f45a
                primary_blob_internet_host: azurerm_storage_account.primary_blob_internet_host-04c0f45a
                primary_blob_microsoft_endpoint: azurerm_storage_account.primary_blob_microsoft_endpoint-04c0f45a
                primary_blob_microsoft_host: azurerm_storage_account.primary_blob_microsoft_host-04c0f45a
                primary_connection_string: azurerm_storage_account.primary_connection_string-04c0f45a
                primary_dfs_endpoint: azurerm_storage_account.primary_dfs_endpoint-04c0f45a
                primary_dfs_host: azurerm_storage_account.primary_dfs_host-04c0f45a
                primary_dfs_internet_endpoint: azurerm_storage_account.primary_dfs_internet_endpoint-04c0f45a
                primary_dfs_internet_host: azurerm_storage_account.primary_dfs_internet_host-04c0f45a
                primary_dfs_microsoft_endpoint: azurerm_storage_account.primary_dfs_microsoft_endpoint-04c0f45a
                primary_dfs_microsoft_host: azurerm_storage_account.primary_dfs_microsoft_host-04c0f45a
                primary_file_endpoint: azurerm_storage_account.primary_file_endpoint-04c0f45a
                primary_file_host: azurerm_storage_account.primary_file_host-04c0f45a
                primary_file_internet_endpoint: azurerm_storage_account.primary_file_internet_endpoint-04c0f45a
                primary_file_internet_host: azurerm_storage_account.primary_file_internet_host-04c0f45a
                primary_file_microsoft_endpoint: azurerm_storage_account.primary_file_microsoft_endpoint-04c0f45a
                primary_file_microsoft_host: azurerm_storage_account.primary_file_microsoft_host-04c0f45a
                primary_location: azurerm_storage_account.primary_location-04c0f45a
                primary_queue_endpoint: azurerm_storage_account.primary_queue_endpoint-04c0f45a
                primary_queue_host: azurerm_storage_account.primary_queue_host-04c0f45a
                primary_queue_microsoft_endpoint: azurerm_storage_account.primary_queue_microsoft_endpoint-04c0f45a
                primary_queue_microsoft_host: azurerm_storage_account.primary_queue_microsoft_host-04c0f45a
                primary_table_endpoint: azurerm_storage_account.primary_table_endpoint-04c0f45a
                primary_table_host: azurerm_storage_account.primary_table_host-04c0f45a
                primary_table_microsoft_endpoint: azurerm_storage_account.primary_table_microsoft_endpoint-04c0f45a
                primary_table_microsoft_host: azurerm_storage_account.primary_table_microsoft_host-04c0f45a
                primary_web_endpoint: azurerm_storage_account.primary_web_endpoint-04c0f45a
                primary_web_host: azurerm_storage_account.primary_web_host-04c0f45a
                primary_web_internet_endpoint: azurerm_storage_account.primary_web_internet_endpoint-04c0f45a
                primary_web_internet_host: azurerm_storage_account.primary_web_internet_host-04c0f45a
                primary_web_microsoft_endpoint: azurerm_storage_account.primary_web_microsoft_endpoint-04c0f45a
                primary_web_microsoft_host: azurerm_storage_account.primary_web_microsoft_host-04c0f45a
                queue_properties: []
                resource_group_name: rg-Media-Prod
                routing: []
                sas_policy: []
                secondary_access_key: azurerm_storage_account.secondary_access_key-04c0f45a
                secondary_blob_connection_string: azurerm_storage_account.secondary_blob_connection_string-04c0f45a
                secondary_blob_endpoint: azurerm_storage_account.secondary_blob_endpoint-04c0f45a
                secondary_blob_host: azurerm_storage_account.secondary_blob_host-04c0f45a
                secondary_blob_internet_endpoint: azurerm_storage_account.secondary_blob_internet_endpoint-04c0f45a
                secondary_blob_internet_host: azurerm_storage_account.secondary_blob_internet_host-04c0f45a
                secondary_blob_microsoft_endpoint: azurerm_storage_account.secondary_blob_microsoft_endpoint-04c0f45a
                secondary_blob_microsoft_host: azurerm_storage_account.secondary_blob_microsoft_host-04c0f45a
                secondary_connection_string: azurerm_storage_account.secondary_connection_string-04c0f45a
                secondary_dfs_endpoint: azurerm_storage_account.secondary_dfs_endpoint-04c0f45a
                secondary_dfs_host: azurerm_storage_account.secondary_dfs_host-04c0f45a
                secondary_dfs_internet_endpoint: azurerm_storage_account.secondary_dfs_internet_endpoint-04c0f45a
                secondary_dfs_internet_host: azurerm_storage_account.secondary_dfs_internet_host-04c0f45a
                secondary_dfs_microsoft_endpoint: azurerm_storage_account.secondary_dfs_microsoft_endpoint-04c0f45a
                secondary_dfs_microsoft_host: azurerm_storage_account.secondary_dfs_microsoft_host-04c0f45a
                secondary_file_endpoint: azurerm_storage_account.secondary_file_endpoint-04c0f45a
                secondary_file_host: azurerm_storage_account.secondary_file_host-04c0f45a
                secondary_file_internet_endpoint: azurerm_storage_account.secondary_file_internet_endpoint-04c0f45a
                secondary_file_internet_host: azurerm_storage_account.secondary_file_internet_host-04c0f45a
                secondary_file_microsoft_endpoint: azurerm_storage_account.secondary_file_microsoft_endpoint-04c0f45a
                secondary_file_microsoft_host: azurerm_storage_account.secondary_file_microsoft_host-04c0f45a
                secondary_location: azurerm_storage_account.secondary_location-04c0f45a
                secondary_queue_endpoint: azurerm_storage_account.secondary_queue_endpoint-04c0f45a
                secondary_queue_host: azurerm_storage_account.secondary_queue_host-04c0f45a
                secondary_queue_microsoft_endpoint: azurerm_storage_account.secondary_queue_microsoft_endpoint-04c0f45a
                secondary_queue_microsoft_host: azurerm_storage_account.secondary_queue_microsoft_host-04c0f45a
                secondary_table_endpoint: azurerm_storage_account.secondary_table_endpoint-04c0f45a
                secondary_table_host: azurerm_storage_account.secondary_table_host-04c0f45a
                secondary_table_microsoft_endpoint: azurerm_storage_account.secondary_table_microsoft_endpoint-04c0f45a
                secondary_table_microsoft_host: azurerm_storage_account.secondary_table_microsoft_host-04c0f45a
                secondary_web_endpoint: azurerm_storage_account.secondary_web_endpoint-04c0f45a
                secondary_web_host: azurerm_storage_account.secondary_web_host-04c0f45a
                secondary_web_internet_endpoint: azurerm_storage_account.secondary_web_internet_endpoint-04c0f45a
                secondary_web_internet_host: azurerm_storage_account.secondary_web_internet_host-04c0f45a
                secondary_web_microsoft_endpoint: azurerm_storage_account.secondary_web_microsoft_endpoint-04c0f45a
                secondary_web_microsoft_host: azurerm_storage_account.secondary_web_microsoft_host-04c0f45a
                share_properties: []
                static_website: []
                tags: {closed: "true", owner: platform}
              unknown: []
              sensitive: [[primary_access_key], [primary_blob_connection_string], [primary_connection_string], [secondary_access_key], [secondary_blob_connection_string], [secondary_connection_string]]
            azurerm_storage_container.part["assets"]:
              actions: [update]
              after:
                container_access_type: private
                default_encryption_scope: azurerm_storage_container.default_encryption_scope-8deec2a8
                has_immutability_policy: false
                has_legal_hold: false
                id: azurerm_storage_container.id-8deec2a8
                metadata: {key: azurerm_storage_container.metadata-8deec2a8}
                name: assets
                resource_manager_id: azurerm_storage_container.resource_manager_id-8deec2a8
                storage_account_id: azurerm_storage_account.id-04c0f45a
              unknown: []
              sensitive: []

  - name: machines-with-data-disks-are-rebuilt-for-a-new-boot-script
    config: |
      variable "machines" { default = 2 }
      variable "packages" { default = ["nginx"] }
      variable "image" { default = "Debian:debian-12:12-gen2" }
      variable "disks" { default = { data = 128 } }
      data "azurerm_resource_group" "home" { name = "rg-web" }
      locals {
        home  = data.azurerm_resource_group.home
        names = [for number in range(var.machines) : format("vm-web-%02d", number + 1)]
        image = zipmap(["publisher", "offer", "sku"], split(":", var.image))
        disks = {
          for pair in setproduct(range(var.machines), keys(var.disks)) :
          "${local.names[pair[0]]}-${pair[1]}" => { machine = pair[0], size = var.disks[pair[1]], lun = index(keys(var.disks), pair[1]) }
        }
      }

      resource "azurerm_network_interface" "web" {
        count               = var.machines
        name                = "nic-${local.names[count.index]}"
        resource_group_name = local.home.name
        location            = local.home.location
        ip_configuration {
          name                          = "first"
          private_ip_address_allocation = "Static"
          private_ip_address            = cidrhost("10.1.0.0/24", 10 + count.index)
        }
      }
      resource "azurerm_linux_virtual_machine" "web" {
        count                 = length(azurerm_network_interface.web)
        name                  = local.names[count.index]
        resource_group_name   = local.home.name
        location              = local.home.location
        size                  = "Standard_B2s"
        zone                  = count.index % 3 + 1
        admin_username        = "ops"
        network_interface_ids = [element(azurerm_network_interface.web[*].id, count.index)]
        custom_data           = base64encode("#cloud-config\n${yamlencode({ packages = var.packages })}")
        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Premium_LRS"
        }
        source_image_reference {
          publisher = local.image.publisher
          offer     = local.image.offer
          sku       = local.image.sku
          version   = lookup(local.image, "version", "latest")
        }
      }
      resource "azurerm_managed_disk" "web" {
        for_each             = local.disks
        name                 = each.key
        resource_group_name  = local.home.name
        location             = local.home.location
        zone                 = azurerm_linux_virtual_machine.web[each.value.machine].zone
        storage_account_type = "Premium_LRS"
        create_option        = "Empty"
        disk_size_gb         = each.value.size
      }
      resource "azurerm_virtual_machine_data_disk_attachment" "web" {
        for_each           = local.disks
        managed_disk_id    = azurerm_managed_disk.web[each.key].id
        virtual_machine_id = azurerm_linux_virtual_machine.web[each.value.machine].id
        lun                = each.value.lun
        caching            = "None"
      }
      output "addresses" { value = zipmap(local.names, azurerm_network_interface.web[*].ip_configuration[0].private_ip_address) }
    steps:
      - apply: true
        expect:
          outputs:
            addresses:
              value: {vm-web-01: "10.1.0.10", vm-web-02: "10.1.0.11"}
              type: object({vm-web-01 = string, vm-web-02 = string})
          changes:
            azurerm_linux_virtual_machine.web[0]: create
            azurerm_linux_virtual_machine.web[1]: create
            azurerm_managed_disk.web["vm-web-01-data"]: create
            azurerm_managed_disk.web["vm-web-02-data"]: create
            azurerm_network_interface.web[0]: create
            azurerm_network_interface.web[1]: create
            azurerm_virtual_machine_data_disk_attachment.web["vm-web-01-data"]: create
            azurerm_virtual_machine_data_disk_attachment.web["vm-web-02-data"]: create
          unknown: []
          warnings: []
          resources:
            azurerm_linux_virtual_machine.web[0]:
              actions: [create]
              after:
                additional_capabilities: []
                admin_ssh_key: []
                admin_username: ops
                boot_diagnostics: []
                custom_data: I2Nsb3VkLWNvbmZpZwoicGFja2FnZXMiOgotICJuZ2lueCIK
                gallery_application: []
                identity: []
                location: westeurope
                name: vm-web-01
                network_interface_ids: [null]
                os_disk: [{caching: ReadWrite, diff_disk_settings: [], storage_account_type: Premium_LRS}]
                os_image_notification: []
                plan: []
                resource_group_name: rg-web
                secret: []
                size: Standard_B2s
                source_image_reference:
                  - {offer: debian-12, publisher: Debian, sku: "12-gen2", version: latest}
                termination_notification: []
                zone: "1"
              unknown: [[allow_extension_operations], [computer_name], [disable_password_authentication], [disk_controller_type], [id], [network_interface_ids, 0], [os_disk, 0, disk_size_gb], [os_disk, 0, id], [os_disk, 0, name], [os_managed_disk_id], [patch_assessment_mode], [patch_mode], [private_ip_address], [private_ip_addresses], [provision_vm_agent], [public_ip_address], [public_ip_addresses], [virtual_machine_id], [vm_agent_platform_updates_enabled]]
              sensitive: [[admin_password], [custom_data]]
            azurerm_linux_virtual_machine.web[1]:
              actions: [create]
              after:
                additional_capabilities: []
                admin_ssh_key: []
                admin_username: ops
                boot_diagnostics: []
                custom_data: I2Nsb3VkLWNvbmZpZwoicGFja2FnZXMiOgotICJuZ2lueCIK
                gallery_application: []
                identity: []
                location: westeurope
                name: vm-web-02
                network_interface_ids: [null]
                os_disk: [{caching: ReadWrite, diff_disk_settings: [], storage_account_type: Premium_LRS}]
                os_image_notification: []
                plan: []
                resource_group_name: rg-web
                secret: []
                size: Standard_B2s
                source_image_reference:
                  - {offer: debian-12, publisher: Debian, sku: "12-gen2", version: latest}
                termination_notification: []
                zone: "2"
              unknown: [[allow_extension_operations], [computer_name], [disable_password_authentication], [disk_controller_type], [id], [network_interface_ids, 0], [os_disk, 0, disk_size_gb], [os_disk, 0, id], [os_disk, 0, name], [os_managed_disk_id], [patch_assessment_mode], [patch_mode], [private_ip_address], [private_ip_addresses], [provision_vm_agent], [public_ip_address], [public_ip_addresses], [virtual_machine_id], [vm_agent_platform_updates_enabled]]
              sensitive: [[admin_password], [custom_data]]
            azurerm_managed_disk.web["vm-web-01-data"]:
              actions: [create]
              after:
                create_option: Empty
                disk_size_gb: 128
                encryption_settings: []
                location: westeurope
                name: vm-web-01-data
                resource_group_name: rg-web
                storage_account_type: Premium_LRS
                zone: "1"
              unknown: [[disk_iops_read_only], [disk_iops_read_write], [disk_mbps_read_only], [disk_mbps_read_write], [id], [logical_sector_size], [max_shares], [source_uri], [tier]]
            azurerm_managed_disk.web["vm-web-02-data"]:
              actions: [create]
              after:
                create_option: Empty
                disk_size_gb: 128
                encryption_settings: []
                location: westeurope
                name: vm-web-02-data
                resource_group_name: rg-web
                storage_account_type: Premium_LRS
                zone: "2"
              unknown: [[disk_iops_read_only], [disk_iops_read_write], [disk_mbps_read_only], [disk_mbps_read_write], [id], [logical_sector_size], [max_shares], [source_uri], [tier]]
            azurerm_network_interface.web[0]:
              actions: [create]
              after:
                ip_configuration:
                  - {name: first, private_ip_address: "10.1.0.10", private_ip_address_allocation: Static}
                location: westeurope
                name: nic-vm-web-01
                resource_group_name: rg-web
              unknown: [[applied_dns_servers], [id], [internal_domain_name_suffix], [ip_configuration, 0, gateway_load_balancer_frontend_ip_configuration_id], [ip_configuration, 0, primary], [mac_address], [private_ip_address], [private_ip_addresses], [virtual_machine_id]]
            azurerm_network_interface.web[1]:
              actions: [create]
              after:
                ip_configuration:
                  - {name: first, private_ip_address: "10.1.0.11", private_ip_address_allocation: Static}
                location: westeurope
                name: nic-vm-web-02
                resource_group_name: rg-web
              unknown: [[applied_dns_servers], [id], [internal_domain_name_suffix], [ip_configuration, 0, gateway_load_balancer_frontend_ip_configuration_id], [ip_configuration, 0, primary], [mac_address], [private_ip_address], [private_ip_addresses], [virtual_machine_id]]
            azurerm_virtual_machine_data_disk_attachment.web["vm-web-01-data"]:
              actions: [create]
              after: {caching: None, lun: 0}
              unknown: [[id], [managed_disk_id], [virtual_machine_id]]
            azurerm_virtual_machine_data_disk_attachment.web["vm-web-02-data"]:
              actions: [create]
              after: {caching: None, lun: 0}
              unknown: [[id], [managed_disk_id], [virtual_machine_id]]
          state:
            data.azurerm_resource_group.home:
              id: data.azurerm_resource_group.id-4bbc5153
              location: westeurope
              managed_by: data.azurerm_resource_group.managed_by-4bbc5153
              name: rg-web
              tags: {owner: platform}
            azurerm_linux_virtual_machine.web[0]:
              allow_extension_operations: false
              computer_name: azurerm_linux_virtual_machine.computer_name-d07eb742
              disable_password_authentication: false
              disk_controller_type: azurerm_linux_virtual_machine.disk_controller_type-d07eb742
              id: azurerm_linux_virtual_machine.id-d07eb742
              network_interface_ids: [azurerm_network_interface.id-04c3002e]
              os_disk:
                - caching: ReadWrite
                  diff_disk_settings: []
                  disk_size_gb: 0
                  id: azurerm_linux_virtual_machine.os_disk.id-d07eb742
                  name: azurerm_linux_virtual_machine.os_disk.name-d07eb742
                  storage_account_type: Premium_LRS
              os_managed_disk_id: azurerm_linux_virtual_machine.os_managed_disk_id-d07eb742
              patch_assessment_mode: azurerm_linux_virtual_machine.patch_assessment_mode-d07eb742
              patch_mode: azurerm_linux_virtual_machine.patch_mode-d07eb742
              private_ip_address: azurerm_linux_virtual_machine.private_ip_address-d07eb742
              private_ip_addresses: [azurerm_linux_virtual_machine.private_ip_addresses-d07eb742]
              provision_vm_agent: false
              public_ip_address: azurerm_linux_virtual_machine.public_ip_address-d07eb742
              public_ip_addresses: [azurerm_linux_virtual_machine.public_ip_addresses-d07eb742]
              virtual_machine_id: azurerm_linux_virtual_machine.virtual_machine_id-d07eb742
              vm_agent_platform_updates_enabled: false
            azurerm_linux_virtual_machine.web[1]:
              allow_extension_operations: false
              computer_name: azurerm_linux_virtual_machine.computer_name-7387affe
              disable_password_authentication: false
              disk_controller_type: azurerm_linux_virtual_machine.disk_controller_type-7387affe
              id: azurerm_linux_virtual_machine.id-7387affe
              network_interface_ids: [azurerm_network_interface.id-30612915]
              os_disk:
                - caching: ReadWrite
                  diff_disk_settings: []
                  disk_size_gb: 0
                  id: azurerm_linux_virtual_machine.os_disk.id-7387affe
                  name: azurerm_linux_virtual_machine.os_disk.name-7387affe
                  storage_account_type: Premium_LRS
              os_managed_disk_id: azurerm_linux_virtual_machine.os_managed_disk_id-7387affe
              patch_assessment_mode: azurerm_linux_virtual_machine.patch_assessment_mode-7387affe
              patch_mode: azurerm_linux_virtual_machine.patch_mode-7387affe
              private_ip_address: azurerm_linux_virtual_machine.private_ip_address-7387affe
              private_ip_addresses: [azurerm_linux_virtual_machine.private_ip_addresses-7387affe]
              provision_vm_agent: false
              public_ip_address: azurerm_linux_virtual_machine.public_ip_address-7387affe
              public_ip_addresses: [azurerm_linux_virtual_machine.public_ip_addresses-7387affe]
              virtual_machine_id: azurerm_linux_virtual_machine.virtual_machine_id-7387affe
              vm_agent_platform_updates_enabled: false
            azurerm_managed_disk.web["vm-web-01-data"]:
              disk_iops_read_only: 0
              disk_iops_read_write: 0
              disk_mbps_read_only: 0
              disk_mbps_read_write: 0
              id: azurerm_managed_disk.id-3f81a47f
              logical_sector_size: 0
              max_shares: 0
              source_uri: azurerm_managed_disk.source_uri-3f81a47f
              tier: azurerm_managed_disk.tier-3f81a47f
            azurerm_managed_disk.web["vm-web-02-data"]:
              disk_iops_read_only: 0
              disk_iops_read_write: 0
              disk_mbps_read_only: 0
              disk_mbps_read_write: 0
              id: azurerm_managed_disk.id-d5d12164
              logical_sector_size: 0
              max_shares: 0
              source_uri: azurerm_managed_disk.source_uri-d5d12164
              tier: azurerm_managed_disk.tier-d5d12164
            azurerm_network_interface.web[0]:
              applied_dns_servers: [azurerm_network_interface.applied_dns_servers-04c3002e]
              id: azurerm_network_interface.id-04c3002e
              internal_domain_name_suffix: azurerm_network_interface.internal_domain_name_suffix-04c3002e
              ip_configuration:
                - gateway_load_balancer_frontend_ip_configuration_id: azurerm_network_interface.ip_configuration.gateway_load_balancer_frontend_ip_configuration_id-04c3002e
                  name: first
                  primary: false
                  private_ip_address: "10.1.0.10"
                  private_ip_address_allocation: Static
              mac_address: azurerm_network_interface.mac_address-04c3002e
              private_ip_address: azurerm_network_interface.private_ip_address-04c3002e
              private_ip_addresses: [azurerm_network_interface.private_ip_addresses-04c3002e]
              virtual_machine_id: azurerm_network_interface.virtual_machine_id-04c3002e
            azurerm_network_interface.web[1]:
              applied_dns_servers: [azurerm_network_interface.applied_dns_servers-30612915]
              id: azurerm_network_interface.id-30612915
              internal_domain_name_suffix: azurerm_network_interface.internal_domain_name_suffix-30612915
              ip_configuration:
                - gateway_load_balancer_frontend_ip_configuration_id: azurerm_network_interface.ip_configuration.gateway_load_balancer_frontend_ip_configuration_id-30612915
                  name: first
                  primary: false
                  private_ip_address: "10.1.0.11"
                  private_ip_address_allocation: Static
              mac_address: azurerm_network_interface.mac_address-30612915
              private_ip_address: azurerm_network_interface.private_ip_address-30612915
              private_ip_addresses: [azurerm_network_interface.private_ip_addresses-30612915]
              virtual_machine_id: azurerm_network_interface.virtual_machine_id-30612915
            azurerm_virtual_machine_data_disk_attachment.web["vm-web-01-data"]:
              id: azurerm_virtual_machine_data_disk_attachment.id-e635b2bc
              managed_disk_id: azurerm_managed_disk.id-3f81a47f
              virtual_machine_id: azurerm_linux_virtual_machine.id-d07eb742
            azurerm_virtual_machine_data_disk_attachment.web["vm-web-02-data"]:
              id: azurerm_virtual_machine_data_disk_attachment.id-cec75324
              managed_disk_id: azurerm_managed_disk.id-d5d12164
              virtual_machine_id: azurerm_linux_virtual_machine.id-7387affe
      - vars: {machines: 1, packages: [nginx, curl]}
        expect:
          outputs:
            addresses: {value: {vm-web-01: "10.1.0.10"}, type: "object({vm-web-01 = string})"}
          changes:
            azurerm_linux_virtual_machine.web[0]: replace
            azurerm_linux_virtual_machine.web[1]: delete
            azurerm_managed_disk.web["vm-web-02-data"]: delete
            azurerm_network_interface.web[1]: delete
            azurerm_virtual_machine_data_disk_attachment.web["vm-web-01-data"]: update
            azurerm_virtual_machine_data_disk_attachment.web["vm-web-02-data"]: delete
          unknown: []
          warnings: []
          resources:
            azurerm_linux_virtual_machine.web[0]:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after:
                additional_capabilities: []
                admin_ssh_key: []
                admin_username: ops
                boot_diagnostics: []
                custom_data: I2Nsb3VkLWNvbmZpZwoicGFja2FnZXMiOgotICJuZ2lueCIKLSAiY3VybCIK
                gallery_application: []
                identity: []
                location: westeurope
                name: vm-web-01
                network_interface_ids: [azurerm_network_interface.id-04c3002e]
                os_disk: [{caching: ReadWrite, diff_disk_settings: [], storage_account_type: Premium_LRS}]
                os_image_notification: []
                plan: []
                resource_group_name: rg-web
                secret: []
                size: Standard_B2s
                source_image_reference:
                  - {offer: debian-12, publisher: Debian, sku: "12-gen2", version: latest}
                termination_notification: []
                zone: "1"
              unknown: [[allow_extension_operations], [computer_name], [disable_password_authentication], [disk_controller_type], [id], [os_disk, 0, disk_size_gb], [os_disk, 0, id], [os_disk, 0, name], [os_managed_disk_id], [patch_assessment_mode], [patch_mode], [private_ip_address], [private_ip_addresses], [provision_vm_agent], [public_ip_address], [public_ip_addresses], [virtual_machine_id], [vm_agent_platform_updates_enabled]]
              sensitive: [[admin_password], [custom_data]]
            azurerm_linux_virtual_machine.web[1]: {actions: [delete], reason: delete_because_count_index}
            azurerm_managed_disk.web["vm-web-02-data"]: {actions: [delete], reason: delete_because_each_key}
            azurerm_network_interface.web[1]: {actions: [delete], reason: delete_because_count_index}
            azurerm_virtual_machine_data_disk_attachment.web["vm-web-01-data"]:
              actions: [update]
              after:
                caching: None
                id: azurerm_virtual_machine_data_disk_attachment.id-e635b2bc
                lun: 0
                managed_disk_id: azurerm_managed_disk.id-3f81a47f
              unknown: [[virtual_machine_id]]
            azurerm_virtual_machine_data_disk_attachment.web["vm-web-02-data"]:
              actions: [delete]
              reason: delete_because_each_key
          plan_details: {"azurerm_linux_virtual_machine.web[0]": {replace_paths: [[custom_data]]}}
          state:
            azurerm_linux_virtual_machine.web[0]:
              allow_extension_operations: false
              computer_name: azurerm_linux_virtual_machine.computer_name-790feb03
              disable_password_authentication: false
              disk_controller_type: azurerm_linux_virtual_machine.disk_controller_type-790feb03
              id: azurerm_linux_virtual_machine.id-790feb03
              os_disk:
                - caching: ReadWrite
                  diff_disk_settings: []
                  disk_size_gb: 0
                  id: azurerm_linux_virtual_machine.os_disk.id-790feb03
                  name: azurerm_linux_virtual_machine.os_disk.name-790feb03
                  storage_account_type: Premium_LRS
              os_managed_disk_id: azurerm_linux_virtual_machine.os_managed_disk_id-790feb03
              patch_assessment_mode: azurerm_linux_virtual_machine.patch_assessment_mode-790feb03
              patch_mode: azurerm_linux_virtual_machine.patch_mode-790feb03
              private_ip_address: azurerm_linux_virtual_machine.private_ip_address-790feb03
              private_ip_addresses: [azurerm_linux_virtual_machine.private_ip_addresses-790feb03]
              provision_vm_agent: false
              public_ip_address: azurerm_linux_virtual_machine.public_ip_address-790feb03
              public_ip_addresses: [azurerm_linux_virtual_machine.public_ip_addresses-790feb03]
              virtual_machine_id: azurerm_linux_virtual_machine.virtual_machine_id-790feb03
              vm_agent_platform_updates_enabled: false
            azurerm_virtual_machine_data_disk_attachment.web["vm-web-01-data"]:
              virtual_machine_id: azurerm_linux_virtual_machine.id-790feb03

  - name: a-vault-holds-the-secrets-that-an-application-refers-to
    config: |
      variable "secrets" {
        type      = map(string)
        default   = { db_password = "p", mail_key = "k" }
        sensitive = true
      }
      variable "site" {
        type = object({
          settings = optional(map(string), {})
          stack    = optional(object({ node = optional(string), python = optional(string) }), { node = "20-lts" })
          allow    = optional(list(string), [])
        })
        default = { settings = { WORKERS = 4 }, allow = ["192.0.2.0/24", "AzureFrontDoor.Backend"] }
      }
      data "azurerm_client_config" "me" {}
      locals {
        readers = {
          deployer = { id = data.azurerm_client_config.me.object_id, role = "Officer" }
          site     = { id = try(azurerm_linux_web_app.site.identity[0].principal_id, null) }
        }
        references = { for name, secret in azurerm_key_vault_secret.item : upper(name) => "@Microsoft.KeyVault(SecretUri=${secret.versionless_id})" }
      }

      resource "azurerm_key_vault" "main" {
        name                = "kv-site"
        resource_group_name = "rg-site"
        location            = "westeurope"
        tenant_id           = data.azurerm_client_config.me.tenant_id
        sku_name            = "standard"
      }
      resource "azurerm_key_vault_secret" "item" {
        for_each     = toset(nonsensitive(keys(var.secrets)))
        name         = replace(each.key, "_", "-")
        value        = var.secrets[each.key]
        key_vault_id = azurerm_key_vault.main.id
      }
      resource "azurerm_linux_web_app" "site" {
        name                = "app-site"
        resource_group_name = azurerm_key_vault.main.resource_group_name
        location            = azurerm_key_vault.main.location
        service_plan_id     = "plan-1"
        app_settings        = merge(var.site.settings, local.references)
        identity { type = "SystemAssigned" }
        site_config {
          application_stack {
            node_version   = var.site.stack.node
            python_version = var.site.stack.python
          }
          dynamic "ip_restriction" {
            for_each = var.site.allow
            iterator = source
            content {
              priority    = 100 + source.key
              ip_address  = can(cidrhost(source.value, 0)) ? source.value : null
              service_tag = can(cidrhost(source.value, 0)) ? null : source.value
            }
          }
        }
      }
      resource "azurerm_role_assignment" "vault" {
        for_each             = local.readers
        scope                = azurerm_key_vault.main.id
        principal_id         = each.value.id
        role_definition_name = "Key Vault Secrets ${lookup(each.value, "role", "User")}"
      }
      output "settings" { value = keys(azurerm_linux_web_app.site.app_settings) }
    expect:
      outputs:
        settings: {value: [DB_PASSWORD, MAIL_KEY, WORKERS], type: list(string), sensitive: false}
      changes:
        azurerm_key_vault.main: create
        azurerm_key_vault_secret.item["db_password"]: create
        azurerm_key_vault_secret.item["mail_key"]: create
        azurerm_linux_web_app.site: create
        azurerm_role_assignment.vault["deployer"]: create
        azurerm_role_assignment.vault["site"]: create
      unknown: []
      warnings: []
      resources:
        azurerm_key_vault.main:
          actions: [create]
          after:
            contact: []
            location: westeurope
            name: kv-site
            network_acls: []
            resource_group_name: rg-site
            sku_name: standard
            tenant_id: tenant-1
          unknown: [[access_policy], [enable_rbac_authorization], [id], [rbac_authorization_enabled], [vault_uri]]
          sensitive: []
        azurerm_key_vault_secret.item["db_password"]:
          actions: [create]
          after: {name: db-password, value: p}
          unknown: [[id], [key_vault_id], [resource_id], [resource_versionless_id], [version], [versionless_id]]
          sensitive: [[value]]
        azurerm_key_vault_secret.item["mail_key"]:
          actions: [create]
          after: {name: mail-key, value: k}
          unknown: [[id], [key_vault_id], [resource_id], [resource_versionless_id], [version], [versionless_id]]
          sensitive: [[value]]
        azurerm_linux_web_app.site:
          actions: [create]
          after:
            app_settings: {WORKERS: "4"}
            auth_settings: []
            auth_settings_v2: []
            backup: []
            connection_string: []
            identity: [{type: SystemAssigned}]
            location: westeurope
            logs: []
            name: app-site
            resource_group_name: rg-site
            service_plan_id: plan-1
            site_config:
              - application_stack: [{node_version: "20-lts"}]
                auto_heal_setting: []
                cors: []
                ip_restriction:
                  - {ip_address: "192.0.2.0/24", priority: 100}
                  - {priority: 101, service_tag: AzureFrontDoor.Backend}
                scm_ip_restriction: []
            sticky_settings: []
            storage_account: []
          unknown: [[app_settings, DB_PASSWORD], [app_settings, MAIL_KEY], [custom_domain_verification_id], [default_hostname], [hosting_environment_id], [id], [identity, 0, principal_id], [identity, 0, tenant_id], [key_vault_reference_identity_id], [kind], [outbound_ip_address_list], [outbound_ip_addresses], [possible_outbound_ip_address_list], [possible_outbound_ip_addresses], [site_config, 0, default_documents], [site_config, 0, detailed_error_logging_enabled], [site_config, 0, ip_restriction, 0, name], [site_config, 0, ip_restriction, 1, name], [site_config, 0, linux_fx_version], [site_config, 0, remote_debugging_version], [site_config, 0, scm_type], [site_config, 0, worker_count], [site_credential], [zip_deploy_file]]
          sensitive: [[custom_domain_verification_id], [site_config, 0, application_stack, 0, docker_registry_password], [site_credential]]
        azurerm_role_assignment.vault["deployer"]:
          actions: [create]
          after: {principal_id: deployer, role_definition_name: Key Vault Secrets Officer}
          unknown: [[condition_version], [id], [name], [principal_type], [role_definition_id], [scope], [skip_service_principal_aad_check]]
          sensitive: []
        azurerm_role_assignment.vault["site"]:
          actions: [create]
          after: {role_definition_name: Key Vault Secrets User}
          unknown: [[condition_version], [id], [name], [principal_id], [principal_type], [role_definition_id], [scope], [skip_service_principal_aad_check]]
          sensitive: []
      state:
        data.azurerm_client_config.me:
          client_id: data.azurerm_client_config.client_id-535dace3
          id: data.azurerm_client_config.id-535dace3
          object_id: deployer
          subscription_id: data.azurerm_client_config.subscription_id-535dace3
          tenant_id: tenant-1
        azurerm_key_vault.main:
          access_policy:
            - application_id: azurerm_key_vault.access_policy.application_id-dee57861
              certificate_permissions: [azurerm_key_vault.access_policy.certificate_permissions-dee57861]
              key_permissions: [azurerm_key_vault.access_policy.key_permissions-dee57861]
              object_id: azurerm_key_vault.access_policy.object_id-dee57861
              secret_permissions: [azurerm_key_vault.access_policy.secret_permissions-dee57861]
              storage_permissions: [azurerm_key_vault.access_policy.storage_permissions-dee57861]
              tenant_id: azurerm_key_vault.access_policy.tenant_id-dee57861
          enable_rbac_authorization: false
          id: azurerm_key_vault.id-dee57861
          rbac_authorization_enabled: false
          vault_uri: azurerm_key_vault.vault_uri-dee57861
        azurerm_key_vault_secret.item["db_password"]:
          id: azurerm_key_vault_secret.id-a9e68edb
          key_vault_id: azurerm_key_vault.id-dee57861
          resource_id: azurerm_key_vault_secret.resource_id-a9e68edb
          resource_versionless_id: azurerm_key_vault_secret.resource_versionless_id-a9e68edb
          version: azurerm_key_vault_secret.version-a9e68edb
          versionless_id: azurerm_key_vault_secret.versionless_id-a9e68edb
        azurerm_key_vault_secret.item["mail_key"]:
          id: azurerm_key_vault_secret.id-e4eab236
          key_vault_id: azurerm_key_vault.id-dee57861
          resource_id: azurerm_key_vault_secret.resource_id-e4eab236
          resource_versionless_id: azurerm_key_vault_secret.resource_versionless_id-e4eab236
          version: azurerm_key_vault_secret.version-e4eab236
          versionless_id: azurerm_key_vault_secret.versionless_id-e4eab236
        azurerm_linux_web_app.site:
          app_settings:
            DB_PASSWORD: "@Microsoft.KeyVault(SecretUri=azurerm_key_vault_secret.versionless_id-a9e68edb)"
            MAIL_KEY: "@Microsoft.KeyVault(SecretUri=azurerm_key_vault_secret.versionless_id-e4eab236)"
            WORKERS: "4"
          custom_domain_verification_id: azurerm_linux_web_app.custom_domain_verification_id-9f74f157
          default_hostname: azurerm_linux_web_app.default_hostname-9f74f157
          hosting_environment_id: azurerm_linux_web_app.hosting_environment_id-9f74f157
          id: azurerm_linux_web_app.id-9f74f157
          identity:
            - principal_id: azurerm_linux_web_app.identity.principal_id-9f74f157
              tenant_id: azurerm_linux_web_app.identity.tenant_id-9f74f157
              type: SystemAssigned
          key_vault_reference_identity_id: azurerm_linux_web_app.key_vault_reference_identity_id-9f74f157
          kind: azurerm_linux_web_app.kind-9f74f157
          outbound_ip_address_list: [azurerm_linux_web_app.outbound_ip_address_list-9f74f157]
          outbound_ip_addresses: azurerm_linux_web_app.outbound_ip_addresses-9f74f157
          possible_outbound_ip_address_list: [azurerm_linux_web_app.possible_outbound_ip_address_list-9f74f157]
          possible_outbound_ip_addresses: azurerm_linux_web_app.possible_outbound_ip_addresses-9f74f157
          site_config:
            - application_stack: [{node_version: "20-lts"}]
              auto_heal_setting: []
              cors: []
              default_documents: [azurerm_linux_web_app.site_config.default_documents-9f74f157]
              detailed_error_logging_enabled: false
              ip_restriction:
                - ip_address: "192.0.2.0/24"
                  name: azurerm_linux_web_app.site_config.ip_restriction.name-9f74f157
                  priority: 100
                - name: azurerm_linux_web_app.site_config.ip_restriction.name-9f74f157
                  priority: 101
                  service_tag: AzureFrontDoor.Backend
              linux_fx_version: azurerm_linux_web_app.site_config.linux_fx_version-9f74f157
              remote_debugging_version: azurerm_linux_web_app.site_config.remote_debugging_version-9f74f157
              scm_ip_restriction: []
              scm_type: azurerm_linux_web_app.site_config.scm_type-9f74f157
              worker_count: 0
          site_credential:
            - name: azurerm_linux_web_app.site_credential.name-9f74f157
              password: azurerm_linux_web_app.site_credential.password-9f74f157
          zip_deploy_file: azurerm_linux_web_app.zip_deploy_file-9f74f157
        azurerm_role_assignment.vault["deployer"]:
          condition_version: azurerm_role_assignment.condition_version-99d80506
          id: azurerm_role_assignment.id-99d80506
          name: azurerm_role_assignment.name-99d80506
          principal_type: azurerm_role_assignment.principal_type-99d80506
          role_definition_id: azurerm_role_assignment.role_definition_id-99d80506
          scope: azurerm_key_vault.id-dee57861
          skip_service_principal_aad_check: false
        azurerm_role_assignment.vault["site"]:
          condition_version: azurerm_role_assignment.condition_version-e978e36a
          id: azurerm_role_assignment.id-e978e36a
          name: azurerm_role_assignment.name-e978e36a
          principal_id: azurerm_linux_web_app.identity.principal_id-9f74f157
          principal_type: azurerm_role_assignment.principal_type-e978e36a
          role_definition_id: azurerm_role_assignment.role_definition_id-e978e36a
          scope: azurerm_key_vault.id-dee57861
          skip_service_principal_aad_check: false

  - name: security-groups-are-built-from-a-table-of-rules
    config: |
      variable "alerts" {
        type    = object({ emails = list(string), hook = optional(string) })
        default = { emails = ["ops@example.com", "night.shift@example.com"] }
      }
      locals {
        presets = { https = { port = 443 }, dns = { port = 53, protocol = "Udp" } }
        rows    = csvdecode(file("${path.module}/rules.csv"))
        groups = { for row in local.rows : row.group => merge(
          { protocol = "Tcp", port = row.service },
          lookup(local.presets, row.service, {}),
          { sources = split(" ", row.from), access = title(coalesce(row.access, "allow")) },
        )... }
      }

      resource "azurerm_resource_group" "main" {
        name     = "rg-guard"
        location = "westeurope"
      }
      resource "azurerm_network_security_group" "tier" {
        for_each            = local.groups
        name                = "nsg-${each.key}"
        resource_group_name = azurerm_resource_group.main.name
        location            = azurerm_resource_group.main.location
        dynamic "security_rule" {
          for_each = each.value
          iterator = rule
          content {
            name                       = lower("${rule.value.access}-${rule.value.port}")
            priority                   = 100 + 10 * rule.key
            direction                  = "Inbound"
            access                     = rule.value.access
            protocol                   = rule.value.protocol
            destination_port_range     = rule.value.port
            source_address_prefix      = length(rule.value.sources) == 1 ? one(rule.value.sources) : null
            source_address_prefixes    = length(rule.value.sources) > 1 ? rule.value.sources : null
            destination_address_prefix = "*"
          }
        }
        lifecycle {
          postcondition {
            condition     = length(distinct(self.security_rule[*].priority)) == length(each.value)
            error_message = "Two rules of ${self.name} have one priority."
          }
        }
      }
      resource "azurerm_monitor_action_group" "ops" {
        count               = var.alerts == null ? 0 : 1
        name                = "ag-ops"
        short_name          = "ops"
        resource_group_name = azurerm_resource_group.main.name
        dynamic "email_receiver" {
          for_each = toset(var.alerts.emails)
          content {
            name          = regex("^[^@]+", email_receiver.key)
            email_address = email_receiver.value
          }
        }
        dynamic "webhook_receiver" {
          for_each = compact([var.alerts.hook])
          content {
            name        = "hook"
            service_uri = webhook_receiver.value
          }
        }
      }
      output "rules" { value = { for name, group in azurerm_network_security_group.tier : name => sort(group.security_rule[*].name) } }
    files:
      rules.csv: |
        group,service,from,access
        web,https,Internet,
        web,8000-8100,10.0.0.0/24 10.0.1.0/24,
        core,dns,VirtualNetwork,
        core,22,*,deny
    expect:
      outputs:
        rules:
          value: {core: [allow-53, deny-22], web: [allow-443, allow-8000-8100]}
          type: object({core = list(string), web = list(string)})
      changes:
        azurerm_monitor_action_group.ops[0]: create
        azurerm_network_security_group.tier["core"]: create
        azurerm_network_security_group.tier["web"]: create
        azurerm_resource_group.main: create
      unknown: []
      warnings: []
      resources:
        azurerm_monitor_action_group.ops[0]:
          actions: [create]
          after:
            arm_role_receiver: []
            automation_runbook_receiver: []
            azure_app_push_receiver: []
            azure_function_receiver: []
            email_receiver:
              - {email_address: "night.shift@example.com", name: night.shift}
              - {email_address: "ops@example.com", name: ops}
            event_hub_receiver: []
            itsm_receiver: []
            logic_app_receiver: []
            name: ag-ops
            resource_group_name: rg-guard
            short_name: ops
            sms_receiver: []
            voice_receiver: []
            webhook_receiver: []
          unknown: [[id]]
        azurerm_network_security_group.tier["core"]:
          actions: [create]
          after:
            location: westeurope
            name: nsg-core
            resource_group_name: rg-guard
            security_rule:
              - access: Allow
                destination_address_prefix: "*"
                destination_port_range: "53"
                direction: Inbound
                name: allow-53
                priority: 100
                protocol: Udp
                source_address_prefix: VirtualNetwork
              - access: Deny
                destination_address_prefix: "*"
                destination_port_range: "22"
                direction: Inbound
                name: deny-22
                priority: 110
                protocol: Tcp
                source_address_prefix: "*"
          unknown: [[id]]
        azurerm_network_security_group.tier["web"]:
          actions: [create]
          after:
            location: westeurope
            name: nsg-web
            resource_group_name: rg-guard
            security_rule:
              - access: Allow
                destination_address_prefix: "*"
                destination_port_range: "443"
                direction: Inbound
                name: allow-443
                priority: 100
                protocol: Tcp
                source_address_prefix: Internet
              - access: Allow
                destination_address_prefix: "*"
                destination_port_range: "8000-8100"
                direction: Inbound
                name: allow-8000-8100
                priority: 110
                protocol: Tcp
                source_address_prefixes: ["10.0.0.0/24", "10.0.1.0/24"]
          unknown: [[id]]
        azurerm_resource_group.main:
          actions: [create]
          after: {location: westeurope, name: rg-guard}
          unknown: [[id]]
      state:
        azurerm_monitor_action_group.ops[0]: {id: azurerm_monitor_action_group.id-eb82dde6}
        azurerm_network_security_group.tier["core"]: {id: azurerm_network_security_group.id-8e88bf23}
        azurerm_network_security_group.tier["web"]: {id: azurerm_network_security_group.id-021d99b6}
        azurerm_resource_group.main: {id: azurerm_resource_group.id-fe19f67c}
