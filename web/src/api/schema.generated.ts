// Written by `npm run api-types`.
export const ROUTE_ROLES = {
    "get /v1/me": ["admin","loader","reviewer","analyst"],
    "post /v1/keys": ["admin"],
    "get /v1/keys": ["admin"],
    "delete /v1/keys/{id}": ["admin"],
    "get /v1/audit": ["admin"],
    "put /v1/feeds/{name}": ["admin","loader"],
    "get /v1/feeds/{name}": ["admin","loader","reviewer"],
    "get /v1/feeds": ["admin","loader","reviewer"],
    "get /v1/feeds/{name}/versions": ["admin","loader","reviewer"],
    "post /v1/feeds/suggest": ["admin","loader"],
    "post /v1/feeds/dry-run": ["admin","loader"],
    "post /v1/feeds/{name}/batches": ["admin","loader"],
    "get /v1/batches": ["admin","loader","reviewer"],
    "get /v1/batches/{id}": ["admin","loader","reviewer"],
    "get /v1/batches/{id}/outcome": ["admin","loader"],
    "get /v1/batches/{id}/file": ["admin","loader"],
    "get /v1/batches/{id}/bad-rows": ["admin","loader"],
    "post /v1/batches/{id}/withdraw": ["admin","loader"],
    "post /v1/batches/{id}/restore": ["admin","loader"],
    "post /v1/batches/{id}/retry": ["admin","loader"],
    "post /v1/batches/{id}/copy": ["admin","loader"],
    "get /v1/products": ["admin","reviewer"],
    "get /v1/products/{key}": ["admin","reviewer","analyst"],
    "get /v1/products/{key}/history": ["admin","reviewer"],
    "post /v1/master": ["admin","reviewer"],
    "get /v1/master": ["admin","reviewer","analyst"],
    "get /v1/master/imports": ["admin","reviewer"],
    "get /v1/master/imports/{id}": ["admin","reviewer"],
    "get /v1/master/imports/{id}/changes": ["admin","reviewer"],
    "post /v1/master/imports/{id}/apply": ["admin","reviewer"],
    "post /v1/master/imports/{id}/undo": ["admin","reviewer"],
    "get /v1/master/products": ["admin","reviewer","analyst"],
    "post /v1/master/products": ["admin","reviewer"],
    "get /v1/master/products/{id}": ["admin","reviewer","analyst"],
    "patch /v1/master/products/{id}": ["admin","reviewer"],
    "post /v1/master/products/{id}/merge": ["admin","reviewer"],
    "post /v1/master/products/{id}/unmerge": ["admin","reviewer"],
    "post /v1/master/products/{id}/retire": ["admin","reviewer"],
    "post /v1/master/products/{id}/restore": ["admin","reviewer"],
    "get /v1/master/export": ["admin","reviewer","analyst"],
    "get /v1/crosswalk": ["admin","reviewer"],
    "get /v1/reviews": ["admin","reviewer"],
    "get /v1/reviews/groups": ["admin","reviewer"],
    "get /v1/products/{key}/review": ["admin","reviewer"],
    "post /v1/products/{key}/decisions": ["admin","reviewer"],
    "post /v1/decisions": ["admin","reviewer"],
    "get /v1/decisions": ["admin","reviewer"],
    "post /v1/aliases": ["admin","reviewer"],
    "get /v1/aliases": ["admin","reviewer"],
    "delete /v1/aliases/{id}": ["admin","reviewer"],
    "get /v1/reviews/overview": ["admin","reviewer","analyst"],
    "get /v1/reviews/threshold-preview": ["admin","reviewer"],
    "get /v1/models": ["admin","reviewer"],
    "post /v1/models/{version}/use": ["admin"],
    "post /v1/refits": ["admin"],
    "get /v1/refits": ["admin","reviewer"],
    "get /v1/master/search": ["admin","reviewer","analyst"],
    "post /v1/match": ["admin","reviewer"],
    "post /v1/reconcile-tokens": ["admin"],
    "get /v1/reconcile-tokens": ["admin"],
    "delete /v1/reconcile-tokens/{id}": ["admin"],
    "post /v1/aggregates/rebuild": ["admin"],
    "get /v1/aggregates/runs": ["admin","loader","reviewer"],
    "get /v1/analytics": ["admin","reviewer","analyst"],
    "get /v1/analytics/fields": ["admin","reviewer","analyst"],
    "get /v1/analytics/download": ["admin","reviewer","analyst"],
    "get /v1/analytics/facts": ["admin","reviewer","analyst"],
    "get /v1/analytics/changes": ["admin","reviewer","analyst"],
    "get /v1/settings": ["admin","loader","reviewer","analyst"],
    "patch /v1/settings": ["admin"],
    "get /v1/coverage": ["admin","loader","reviewer","analyst"],
    "get /v1/coverage/overdue": ["admin","loader","reviewer","analyst"],
    "get /v1/schedules": ["admin"],
    "get /v1/schedules/{name}": ["admin"],
    "put /v1/schedules/{name}": ["admin"],
    "delete /v1/schedules/{name}": ["admin"],
    "get /v1/schedules/{name}/runs": ["admin"],
    "get /v1/bi-login": ["admin"],
    "post /v1/bi-login/rotate": ["admin"],
    "get /v1/reports": ["admin","reviewer","analyst"],
    "get /v1/reports/{name}": ["admin","reviewer","analyst"],
    "put /v1/reports/{name}": ["admin"],
    "delete /v1/reports/{name}": ["admin"],
    "post /v1/reports/{name}/runs": ["admin"],
    "get /v1/reports/{name}/runs": ["admin","reviewer","analyst"],
    "get /v1/reports/{name}/runs/{run}": ["admin","reviewer","analyst"],
    "get /v1/reports/{name}/runs/{run}/file": ["admin","reviewer","analyst"],
    "get /v1/status": ["admin","loader","reviewer","analyst"],
    "get /metrics": ["admin","analyst"],
} as const;
export interface paths {
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe the key in use
         * @description Roles: admin, loader, reviewer, analyst.
         */
        get: operations["KeysController_me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the keys
         * @description Roles: admin.
         */
        get: operations["KeysController_list"];
        put?: never;
        /**
         * Make a key
         * @description Roles: admin.
         */
        post: operations["KeysController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a key
         * @description Roles: admin.
         */
        delete: operations["KeysController_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List admin actions, newest first
         * @description Roles: admin.
         */
        get: operations["AuditController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/feeds/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe a feed
         * @description Roles: admin, loader, reviewer.
         */
        get: operations["FeedsController_find"];
        /**
         * Register or change a feed
         * @description Roles: admin, loader.
         */
        put: operations["FeedsController_register"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/feeds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the feeds
         * @description Roles: admin, loader, reviewer.
         */
        get: operations["FeedsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/feeds/{name}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a feed’s definitions, newest first
         * @description Roles: admin, loader, reviewer.
         */
        get: operations["FeedsController_versions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/feeds/suggest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Propose a feed definition for a file
         * @description Roles: admin, loader.
         */
        post: operations["PreviewController_suggest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/feeds/dry-run": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Read a file as a load would, and store nothing
         * @description Roles: admin, loader.
         */
        post: operations["PreviewController_dryRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/feeds/{name}/batches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Deliver a file to a feed
         * @description Roles: admin, loader.
         */
        post: operations["DeliveriesController_deliver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/batches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List batches, newest first
         * @description Roles: admin, loader, reviewer.
         */
        get: operations["BatchesController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/batches/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe a batch
         * @description Roles: admin, loader, reviewer.
         */
        get: operations["BatchesController_find"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/batches/{id}/outcome": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Give a batch, or the problem that refused it, as its delivery would
         * @description Roles: admin, loader.
         */
        get: operations["BatchesController_outcome"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/batches/{id}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the file as it was delivered
         * @description Roles: admin, loader.
         */
        get: operations["BatchesController_file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/batches/{id}/bad-rows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the rows that could not be read, as CSV
         * @description Roles: admin, loader.
         */
        get: operations["BatchesController_badRows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/batches/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a batch out of every total
         * @description Roles: admin, loader.
         */
        post: operations["BatchesController_withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/batches/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo a withdrawal
         * @description Roles: admin, loader.
         */
        post: operations["BatchesController_restore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/batches/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Load a failed or rejected batch again from its kept file
         * @description Roles: admin, loader.
         */
        post: operations["BatchesController_retry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/batches/{id}/copy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Deliver a batch’s kept file to another feed
         * @description Roles: admin, loader.
         */
        post: operations["BatchesController_copy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/products": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List and search the source rows
         * @description Roles: admin, reviewer.
         */
        get: operations["ProductsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/products/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe a row of the product dimension
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["ProductsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/products/{key}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a row’s changes, newest first
         * @description Roles: admin, reviewer.
         */
        get: operations["ProductsController_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count the products of the master
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["UpkeepController_summary"];
        put?: never;
        /**
         * Import a master file, or preview its import
         * @description Roles: admin, reviewer.
         */
        post: operations["ImportsController_register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the imports, newest first
         * @description Roles: admin, reviewer.
         */
        get: operations["ImportsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master/imports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe an import
         * @description Roles: admin, reviewer.
         */
        get: operations["ImportsController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master/imports/{id}/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List an import’s updates, its conflicts and its first 1,000 new products
         * @description Roles: admin, reviewer.
         */
        get: operations["ImportsController_changes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master/imports/{id}/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import the kept file of a preview or of an earlier import
         * @description Roles: admin, reviewer.
         */
        post: operations["ImportsController_apply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master/imports/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo an import
         * @description Roles: admin, reviewer.
         */
        post: operations["ImportsController_undo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master/products": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the products of the master, by title
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["UpkeepController_list"];
        put?: never;
        /**
         * Add a product to the master
         * @description Roles: admin, reviewer.
         */
        post: operations["UpkeepController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master/products/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe a product of the master, or the one it was merged into
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["UpkeepController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Edit a product, its aliases or its codes
         * @description Roles: admin, reviewer.
         */
        patch: operations["UpkeepController_edit"];
        trace?: never;
    };
    "/v1/master/products/{id}/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Merge a duplicate into another product
         * @description Roles: admin, reviewer.
         */
        post: operations["UpkeepController_merge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master/products/{id}/unmerge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo the merge of a duplicate
         * @description Roles: admin, reviewer.
         */
        post: operations["UpkeepController_unmerge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master/products/{id}/retire": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retire a product, and a series with its episodes
         * @description Roles: admin, reviewer.
         */
        post: operations["UpkeepController_retire"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master/products/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Bring a retired product back
         * @description Roles: admin, reviewer.
         */
        post: operations["UpkeepController_restore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the live products as a master file in CSV
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["ExportsController_master"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/crosswalk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the source rows with their master ids and LOCs in CSV
         * @description Roles: admin, reviewer.
         */
        get: operations["ExportsController_crosswalk"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reviews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the rows to review, most audience first
         * @description Roles: admin, reviewer.
         */
        get: operations["QueueController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reviews/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the rows to review by the source’s series title
         * @description Roles: admin, reviewer.
         */
        get: operations["QueueController_groups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/products/{key}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Show any source row with its candidates
         * @description Roles: admin, reviewer.
         */
        get: operations["QueueController_item"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/products/{key}/decisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decide on a source row
         * @description Roles: admin, reviewer.
         */
        post: operations["DecisionsController_decideOne"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/decisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List decisions, newest first
         * @description Roles: admin, reviewer.
         */
        get: operations["DecisionsController_list"];
        put?: never;
        /**
         * Decide on many source rows at once
         * @description Roles: admin, reviewer.
         */
        post: operations["DecisionsController_decideMany"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/aliases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List series aliases, newest first
         * @description Roles: admin, reviewer.
         */
        get: operations["AliasesController_list"];
        put?: never;
        /**
         * Say which series a source’s title means
         * @description Roles: admin, reviewer.
         */
        post: operations["AliasesController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/aliases/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a series alias
         * @description Roles: admin, reviewer.
         */
        delete: operations["AliasesController_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reviews/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Tell how much is resolved, and how surely
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["OverviewController_figures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reviews/threshold-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Show what another accept threshold would do
         * @description Roles: admin, reviewer.
         */
        get: operations["OverviewController_previewThreshold"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/models": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the matching models, newest first
         * @description Roles: admin, reviewer.
         */
        get: operations["LearningController_models"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/models/{version}/use": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Match with this model, as when rolling back
         * @description Roles: admin.
         */
        post: operations["LearningController_use"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/refits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the refits, newest first
         * @description Roles: admin, reviewer.
         */
        get: operations["LearningController_refits"];
        put?: never;
        /**
         * Fit a model to reviewers’ decisions, and adopt it if it is better
         * @description Roles: admin.
         */
        post: operations["LearningController_refit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/master/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search the master
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["LookupController_search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/match": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Match references to the master, without storing them
         * @description Roles: admin, reviewer.
         */
        post: operations["LookupController_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reconcile-tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the tokens for OpenRefine
         * @description Roles: admin.
         */
        get: operations["TokensController_list"];
        put?: never;
        /**
         * Make an address for OpenRefine
         * @description Roles: admin.
         */
        post: operations["TokensController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reconcile-tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a token for OpenRefine
         * @description Roles: admin.
         */
        delete: operations["TokensController_revoke"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reconcile/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Reconciliation Service API: the manifest, or the answer to `queries` or `extend`
         * @description Needs no key.
         */
        get: operations["ReconciliationController_get"];
        put?: never;
        /**
         * Reconciliation Service API: the answer to a form with `queries` or `extend`
         * @description Needs no key.
         */
        post: operations["ReconciliationController_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reconcile/{token}/suggest/entity": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Reconciliation Service API: products for a `prefix`
         * @description Needs no key.
         */
        get: operations["ReconciliationController_suggestEntities"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reconcile/{token}/suggest/type": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Reconciliation Service API: kinds for a `prefix`
         * @description Needs no key.
         */
        get: operations["ReconciliationController_suggestTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reconcile/{token}/suggest/property": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Reconciliation Service API: fields for a `prefix`
         * @description Needs no key.
         */
        get: operations["ReconciliationController_suggestProperties"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reconcile/{token}/properties": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Reconciliation Service API: the columns that can be added
         * @description Needs no key.
         */
        get: operations["ReconciliationController_proposeProperties"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reconcile/{token}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Reconciliation Service API: a page about the product of an `id`
         * @description Needs no key.
         */
        get: operations["ReconciliationController_preview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/aggregates/rebuild": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rebuild the gold rungs
         * @description Roles: admin.
         */
        post: operations["AggregatesController_rebuild"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/aggregates/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the rebuilds of the last 90 days
         * @description Roles: admin, loader, reviewer.
         */
        get: operations["AggregatesController_runs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/analytics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Answer a question with totals
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["AnalyticsController_totals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/analytics/fields": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the measures, dimensions and feeds that a question can name
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["AnalyticsController_fields"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/analytics/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download all the items of a question as CSV or Parquet
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["AnalyticsController_download"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/analytics/facts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the facts behind a total, with their batches and lines
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["AnalyticsController_facts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/analytics/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Explain why the total of a product or a series moved
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["AnalyticsController_changes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Show the settings of the warehouse
         * @description Roles: admin, loader, reviewer, analyst.
         */
        get: operations["SettingsController_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change settings; a new zone or day start rebuilds the totals first
         * @description Roles: admin.
         */
        patch: operations["SettingsController_change"];
        trace?: never;
    };
    "/v1/coverage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Show which days each feed has delivered
         * @description Roles: admin, loader, reviewer, analyst.
         */
        get: operations["CoverageController_grid"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/coverage/overdue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the feeds that are past due
         * @description Roles: admin, loader, reviewer, analyst.
         */
        get: operations["CoverageController_overdue"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/schedules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the schedules
         * @description Roles: admin.
         */
        get: operations["SchedulesController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/schedules/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe a schedule
         * @description Roles: admin.
         */
        get: operations["SchedulesController_get"];
        /**
         * Make or change a schedule
         * @description Roles: admin.
         */
        put: operations["SchedulesController_save"];
        post?: never;
        /**
         * Remove a schedule and its log
         * @description Roles: admin.
         */
        delete: operations["SchedulesController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/schedules/{name}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a schedule’s runs, newest first
         * @description Roles: admin.
         */
        get: operations["SchedulesController_runs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bi-login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Give the read-only database login for BI tools
         * @description Roles: admin.
         */
        get: operations["BiLoginController_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/bi-login/rotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change its password, and end its sessions
         * @description Roles: admin.
         */
        post: operations["BiLoginController_rotate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the saved reports
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["ReportsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe a saved report
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["ReportsController_get"];
        /**
         * Save or change a report
         * @description Roles: admin.
         */
        put: operations["ReportsController_save"];
        post?: never;
        /**
         * Remove a saved report, with its schedules and files
         * @description Roles: admin.
         */
        delete: operations["ReportsController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports/{name}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a saved report’s runs, newest first
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["ReportsController_runs"];
        put?: never;
        /**
         * Run a saved report now
         * @description Roles: admin.
         */
        post: operations["ReportsController_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports/{name}/runs/{run}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Describe a run, by its number or as `latest`
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["ReportsController_getRun"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports/{name}/runs/{run}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the file of a run, by its number or as `latest`
         * @description Roles: admin, reviewer, analyst.
         */
        get: operations["ReportsController_file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Readiness: the process answers and reaches its database
         * @description Needs no key.
         */
        get: operations["StatusController_ready"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Liveness: the process answers
         * @description Needs no key.
         */
        get: operations["StatusController_live"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Tell whether work is waiting or running
         * @description Roles: admin, loader, reviewer, analyst.
         */
        get: operations["StatusController_status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Metrics for Prometheus
         * @description Roles: admin, analyst.
         */
        get: operations["MetricsController_scrape"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Caller: {
            /** @description The number of the key; 0 for the one in GOLDKEY_ADMIN_KEY. */
            keyId: number;
            /** @description The name of the key, which history records. */
            name: string;
            /**
             * @description What the key may do.
             * @enum {string}
             */
            role: "admin" | "loader" | "reviewer" | "analyst";
            /** @description The only feeds that a loader’s key may use. */
            feeds: string[] | null;
        };
        ProblemDocument: {
            /** @description The meaning of the status. */
            title: string;
            /** @description The HTTP status. */
            status: number;
            /** @description What went wrong, for programs. Codes never change. */
            code: string;
            /** @description What went wrong and what to do, for people. */
            detail: string;
            /** @description Finds the request in the log. */
            requestId: string;
        };
        NewKey: {
            /** @description Who or what will hold it. */
            name: string;
            /**
             * @description What it may do.
             * @enum {string}
             */
            role: "admin" | "loader" | "reviewer" | "analyst";
            /** @description Limits a loader’s key to these feeds. */
            feeds?: string[];
            /**
             * Format: date-time
             * @description When it stops working.
             */
            expiresAt?: string;
        };
        IssuedKey: {
            /** @description Its number. */
            id: number;
            /** @description Who or what holds it. */
            name: string;
            /**
             * @description What it may do.
             * @enum {string}
             */
            role: "admin" | "loader" | "reviewer" | "analyst";
            /** @description The only feeds that it may use. */
            feeds: string[] | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it stops working.
             */
            expiresAt: string | null;
            /**
             * Format: date-time
             * @description When it was revoked.
             */
            revokedAt: string | null;
            /** @description The key itself. It is shown this once. */
            key: string;
        };
        ApiKey: {
            /** @description Its number. */
            id: number;
            /** @description Who or what holds it. */
            name: string;
            /**
             * @description What it may do.
             * @enum {string}
             */
            role: "admin" | "loader" | "reviewer" | "analyst";
            /** @description The only feeds that it may use. */
            feeds: string[] | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it stops working.
             */
            expiresAt: string | null;
            /**
             * Format: date-time
             * @description When it was revoked.
             */
            revokedAt: string | null;
        };
        ApiKeyPage: {
            /** @description This page. */
            items: components["schemas"]["ApiKey"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        AuditEntry: {
            /** @description Its number. */
            id: string;
            /**
             * Format: date-time
             * @description When the action began.
             */
            at: string;
            /** @description The name of the key. */
            actor: string;
            /**
             * @description The role of the key.
             * @enum {string}
             */
            role: "admin" | "loader" | "reviewer" | "analyst";
            /** @description The method and route. */
            action: string;
            /** @description The request’s `params`, `query` and JSON `body`. */
            details: {
                [key: string]: unknown;
            } | null;
            /** @description `done` or the code of the refusal; null if the process ended first. */
            outcome: string | null;
            /** @description Finds the request in the log. */
            requestId: string | null;
        };
        AuditEntryPage: {
            /** @description This page. */
            items: components["schemas"]["AuditEntry"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        ValueSourceDto: {
            /** @description A column, or a dotted path in JSON and Parquet. */
            column?: string;
            /** @description The column’s earlier name, when the source has only renamed it. */
            renamedFrom?: string;
            /** @description One value for every row. */
            constant?: string;
            /** @description A pattern for the file’s name, in which `{value}` marks the value. */
            fileName?: string;
            /** @description Takes the name of the row’s sheet. */
            sheetName?: boolean;
            /** @description Lets a file lack the column. */
            optional?: boolean;
            /** @description Stands in for an empty value. */
            default?: string;
            /** @description Replacements for some values. */
            values?: {
                [key: string]: string;
            };
        };
        MeasureMappingDto: {
            /** @description A column, or a dotted path in JSON and Parquet. */
            column?: string;
            /** @description The column’s earlier name, when the source has only renamed it. */
            renamedFrom?: string;
            /** @description One value for every row. */
            constant?: string;
            /** @description A pattern for the file’s name, in which `{value}` marks the value. */
            fileName?: string;
            /** @description Takes the name of the row’s sheet. */
            sheetName?: boolean;
            /** @description Lets a file lack the column. */
            optional?: boolean;
            /** @description Stands in for an empty value. */
            default?: string;
            /** @description Replacements for some values. */
            values?: {
                [key: string]: string;
            };
            /** @description Makes each row count as 1. */
            count?: boolean;
            /** @description Multiplies each value, as for a column in thousands. */
            scale?: number;
            /** @description Text that may follow a number, such as `%` or `min`. */
            suffix?: string;
            /**
             * @description What durations such as 1:42:07 are converted to.
             * @enum {string}
             */
            unit?: "seconds" | "minutes" | "hours";
            /**
             * @description What a duration such as 7:34 means.
             * @enum {string}
             */
            shortDuration?: "h:mm" | "m:ss";
            /**
             * @description How rows are combined; `sum` unless set.
             * @enum {string}
             */
            aggregate?: "sum" | "max" | "min" | "avg" | "last" | "none";
            /** @description For `avg`: the measure that weights it. */
            weight?: string;
        };
        AttributeMappingDto: {
            /** @description A column, or a dotted path in JSON and Parquet. */
            column?: string;
            /** @description The column’s earlier name, when the source has only renamed it. */
            renamedFrom?: string;
            /** @description One value for every row. */
            constant?: string;
            /** @description A pattern for the file’s name, in which `{value}` marks the value. */
            fileName?: string;
            /** @description Takes the name of the row’s sheet. */
            sheetName?: boolean;
            /** @description Lets a file lack the column. */
            optional?: boolean;
            /** @description Stands in for an empty value. */
            default?: string;
            /** @description Replacements for some values. */
            values?: {
                [key: string]: string;
            };
            /** @description False keeps the attribute in the atomic facts only. */
            core?: boolean;
        };
        ReadingOptionsDto: {
            /**
             * @description By default the file’s first bytes tell.
             * @enum {string}
             */
            type?: "csv" | "jsonl" | "json" | "xlsx" | "parquet";
            /**
             * @description Of a text file; UTF-8 unless set.
             * @example windows-1252
             */
            encoding?: string;
            /** @description By default a comma, tab, semicolon or bar: whichever gives the header. */
            separator?: string;
            /** @description The character around fields that hold a separator, or `none`. */
            quote?: string;
            /** @description The line or sheet row with the column names. */
            headerRow?: number;
            /** @description The names of the columns, for a file with no header. */
            columns?: string[];
            /** @description Rows under the header that are not data. */
            skipRows?: number;
            /** @description Rows at the end that are not data. */
            footerRows?: number;
            /** @description The sheets to read; `*` for all that hold the columns. */
            sheets?: string[];
            /** @description The dotted path to the rows of a JSON document. */
            rows?: string;
            /**
             * @description The decimal mark of numbers in text.
             * @enum {string}
             */
            decimal?: "." | ",";
            /**
             * @description The order of day, month and year in dates such as 03/04/2026.
             * @enum {string}
             */
            dateOrder?: "DMY" | "MDY" | "YMD";
            /** @description Further spellings of a missing number or date. */
            nulls?: string[];
        };
        TimeMappingDto: {
            /** @description Left out when the period comes with the delivery or from the file name. */
            column?: string;
            /**
             * @description What one row covers.
             * @enum {string}
             */
            grain: "event" | "quarter-hour" | "hour" | "day" | "week" | "month" | "period";
            /** @description The time of day, where it is apart from the date. */
            clock?: string | components["schemas"]["ValueSourceDto"];
            /** @description For the `period` grain: the column with the last day. */
            lastColumn?: string;
            /**
             * @description A pattern that finds the period in the file’s name.
             * @example views_{date}*
             */
            fileName?: string;
            /**
             * @description Which end of its period the time names; the start unless set.
             * @enum {string}
             */
            marks?: "start" | "end";
            /**
             * @description The zone of times with no offset; the reporting zone unless set.
             * @example Europe/Brussels
             */
            zone?: string;
            /**
             * @description Which pass a local time means when the clocks go back.
             * @enum {string}
             */
            repeatedHour?: "earlier" | "later";
            /**
             * @description The unit of times that are counted from 1970.
             * @enum {string}
             */
            unix?: "seconds" | "milliseconds" | "microseconds";
        };
        RowFilterDto: {
            /** @description The column to test. */
            column: string;
            /** @description Lets a file lack the column, whose values are then empty. */
            optional?: boolean;
            /** @description Keeps the rows with one of these values. */
            in?: string[];
            /** @description Keeps the rows with none of these values. */
            notIn?: string[];
        };
        DueRuleDto: {
            /** @description Hours after the end of a period by which its data should be in. */
            afterHours: number;
            /**
             * Format: date
             * @description The first day that is expected; by default the first that was loaded.
             */
            since?: string;
        };
        FeedDefinitionDto: {
            /** @description Who names the products. Feeds of one authority share dimension rows. */
            authority: string;
            /** @description Feeds of one audience count the same people; the authority unless set. */
            audience?: string;
            /** @description What the files cannot say about themselves. */
            format?: components["schemas"]["ReadingOptionsDto"];
            /** @description The fields of the natural key: title, season, episode, year, code and any others. */
            product?: {
                [key: string]: string | components["schemas"]["ValueSourceDto"];
            };
            /** @description Fields that help matching but are not in the key. */
            hints?: {
                [key: string]: string | components["schemas"]["ValueSourceDto"];
            };
            /** @description When each row happened. */
            time: components["schemas"]["TimeMappingDto"];
            /** @description The figures, by name. */
            measures: {
                [key: string]: components["schemas"]["MeasureMappingDto"];
            };
            /** @description Texts to group and filter by, by name. */
            attributes?: {
                [key: string]: components["schemas"]["AttributeMappingDto"];
            };
            /** @description A row is loaded if it passes them all. */
            filters?: components["schemas"]["RowFilterDto"][];
            /**
             * @description What becomes of a batch that covers a loaded period; `reject` unless set.
             * @enum {string}
             */
            overlap?: "reject" | "replace" | "skip" | "append";
            /** @description Attributes that split a period. */
            sliceBy?: string[];
            /** @description The column that identifies a row of an `append` feed. */
            rowId?: string;
            /** @description How many unreadable rows a batch may hold before it fails. */
            allowBadRows?: number;
            /** @description Loads rows that are labelled as totals and hold the sum of the rows next to them. */
            allowSubtotals?: boolean;
            /** @description Keeps the quarter-hour rung for an event feed. */
            quarterHours?: boolean;
            /** @description When its data is expected. */
            due?: components["schemas"]["DueRuleDto"];
        };
        FeedAnswer: {
            /** @description Counts the definitions that the feed has had. */
            version: number;
            /** @description How its files are read, and what its figures mean. */
            definition: components["schemas"]["FeedDefinitionDto"];
            /** @description Its name. */
            name: string;
        };
        FeedAnswerPage: {
            /** @description This page. */
            items: components["schemas"]["FeedAnswer"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        FeedVersion: {
            /** @description Counts the definitions that the feed has had. */
            version: number;
            /** @description How its files are read, and what its figures mean. */
            definition: components["schemas"]["FeedDefinitionDto"];
            /** @description Who gave this definition. */
            createdBy: string;
            /**
             * Format: date-time
             * @description When it was given.
             */
            createdAt: string;
        };
        FeedVersionPage: {
            /** @description This page. */
            items: components["schemas"]["FeedVersion"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        SuggestedColumnDto: {
            /** @description Its name in the file. */
            name: string;
            /**
             * @description What its values look like.
             * @enum {string}
             */
            kind: "date" | "number" | "duration" | "text" | "empty";
            /** @description Its first distinct values. */
            examples: string[];
            /** @description Where the definition uses it, such as `measures.views`. */
            use: string | null;
        };
        SuggestionDto: {
            /** @description A definition to check, try and register. */
            definition: components["schemas"]["FeedDefinitionDto"];
            /** @description The columns of the file. */
            columns: components["schemas"]["SuggestedColumnDto"][];
            /** @description What a person must check or settle. */
            notes: string[];
        };
        ParsedRowDto: {
            /** @description Its line in the file. */
            line: number;
            /** @description The fields of its natural key. */
            product: {
                [key: string]: string;
            };
            /** @description Its first day, or its moment in UTC. */
            first: string;
            /** @description Its last day, or that moment again. */
            last: string;
            /** @description Null where empty. */
            attributes: {
                [key: string]: string;
            };
            /** @description Exact decimals, as text; null where empty. */
            measures: {
                [key: string]: string;
            };
        };
        ReadingErrorDto: {
            /** @description `bad-row`, or the code of the problem that stopped the reading. */
            code: string;
            /** @description What is wrong, and where. */
            message: string;
            /** @description The line at fault. */
            line?: number;
            /** @description The column at fault. */
            column?: string;
        };
        LikelyMatch: {
            /** @description The id of that gold row; null while a source row points to itself. */
            masterId: string | null;
            /** @description The level of confidence in the gold key, from 0 to 100. */
            loc: number;
            /** @description The gold row’s title or, with none, the source’s. An episode’s is that of its series. */
            title: string | null;
            /** @description Its season. */
            season: string | null;
            /** @description Its episode number or, with no gold row, the source’s episode. */
            episode: string | null;
            /** @description The name of the episode. */
            episodeTitle: string | null;
            /** @description Its year. */
            year: number | null;
            /** @description The evidence. */
            reasons: string[];
        };
        TriedProduct: {
            /** @description The key that it would get. */
            key: string;
            /** @description The fields of its natural key. */
            fields: {
                [key: string]: string;
            };
            /** @description The hints of its first row. */
            hints: {
                [key: string]: string;
            };
            /** @description How many rows name it. */
            rows: number;
            /** @description Its best candidate in the master. */
            match: components["schemas"]["LikelyMatch"] | null;
        };
        DryRunDto: {
            /** @description Whether a load would accept the file, overlap with other batches aside. */
            loadable: boolean;
            /** @description False if reading stopped early, so that the figures are of a part of the file. */
            complete: boolean;
            /** @description The rows that would be loaded. */
            rows: number;
            /** @description The rows that filters leave out. */
            filteredRows: number;
            /** @description The rows that cannot be read. */
            badRows: number;
            /** @description The sum of each measure: exact decimals, as text. */
            totals: {
                [key: string]: string;
            };
            /** @description The first day or moment. */
            first: string | null;
            /** @description The last day or moment. */
            last: string | null;
            /** @description The first 20 rows. */
            preview: components["schemas"]["ParsedRowDto"][];
            /** @description What stopped the reading, if anything, and the first 20 bad rows. */
            errors: components["schemas"]["ReadingErrorDto"][];
            /** @description Signs that the definition may not be what was meant. */
            warnings: string[];
            /** @description How many products the file names, counted up to 200,000. */
            distinctProducts: number;
            /** @description The 50 products with the most rows. */
            products: components["schemas"]["TriedProduct"][];
        };
        BatchFlag: {
            /**
             * @description What is odd, for programs.
             * @enum {string}
             */
            code: "unusual-size" | "unusual-total" | "unusual-match-rate" | "history-differs" | "replaced-more" | "same-file";
            /** @description What is odd, for people. */
            message: string;
        };
        Batch: {
            /** @description Its number, in the order of registration. */
            id: number;
            /** @description The name of its feed. */
            feed: string;
            /** @description The version of the feed’s definition that reads it. */
            feedVersion: number;
            /**
             * @description How far it has come.
             * @enum {string}
             */
            status: "registered" | "loading" | "loaded" | "cleaned" | "published" | "rejected" | "failed" | "superseded" | "withdrawn";
            /** @description Why it was rejected or failed, for programs. */
            code: string | null;
            /** @description Why it was rejected or failed, for people. */
            reason: string | null;
            /** @description While it is loading, the share of its file that has been read, from 0 to 1. */
            progress: number | null;
            /** @description The number of the load that took it. */
            loadNo: number | null;
            /** @description The sender’s own id for it. */
            senderId: string | null;
            /** @description The name of its file. */
            filename: string | null;
            /** @description The size of its file in bytes. */
            size: number;
            /** @description The SHA-256 of its file, in hex. */
            signature: string;
            /** @description Whether its file can still be downloaded and loaded again. */
            hasFile: boolean;
            /** @description The rows in its file: loaded, skipped, filtered and bad. */
            fileRows: number | null;
            /** @description The rows that counted when it was loaded. */
            rows: number | null;
            /** @description The rows whose period or id was loaded already. */
            skippedRows: number | null;
            /** @description The rows that the feed’s filters left out. */
            filteredRows: number | null;
            /** @description The rows that could not be read. */
            badRows: number | null;
            /** @description The rows that count now, after any replacement or withdrawal. */
            countedRows: number | null;
            /** @description The exact sum of each measure that has values in the loaded rows. */
            totals: {
                [key: string]: number;
            } | null;
            /**
             * Format: date
             * @description The first day that it has rows for.
             */
            firstDay: string | null;
            /**
             * Format: date
             * @description The last day that it has rows for.
             */
            lastDay: string | null;
            /**
             * Format: date-time
             * @description The start of the time that it covers. Plain dates stand as midnight in UTC.
             */
            startsAt: string | null;
            /**
             * Format: date-time
             * @description The end of the time that it covers, which is not included.
             */
            endsAt: string | null;
            /** @description The share of its rows that were matched after its first cleanup, from 0 to 1. */
            matchRate: number | null;
            /** @description What deserves a look. A flag stops nothing. */
            flags: components["schemas"]["BatchFlag"][];
            /** @description Who delivered it. */
            registeredBy: string;
            /**
             * Format: date-time
             * @description When it was delivered.
             */
            registeredAt: string;
            /**
             * Format: date-time
             * @description When its load began.
             */
            startedAt: string | null;
            /**
             * Format: date-time
             * @description When its facts were committed.
             */
            loadedAt: string | null;
            /**
             * Format: date-time
             * @description When its products had been matched.
             */
            cleanedAt: string | null;
            /**
             * Format: date-time
             * @description When the totals showed it.
             */
            publishedAt: string | null;
            /** @description Who withdrew it. */
            withdrawnBy: string | null;
            /**
             * Format: date-time
             * @description When it was withdrawn.
             */
            withdrawnAt: string | null;
        };
        BatchPage: {
            /** @description This page. */
            items: components["schemas"]["Batch"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        Product: {
            /** @description The hash of its natural key: a 64-bit number, as text. */
            key: string;
            /** @description The key of the gold row that it stands for, or its own. */
            goldKey: string;
            /** @description The id of that gold row; null while a source row points to itself. */
            masterId: string | null;
            /** @description The level of confidence in the gold key, from 0 to 100. */
            loc: number;
            /**
             * @description `gold` is a row of the master, and `none` the row of facts that name no product.
             * @enum {string}
             */
            status: "inferred" | "matched" | "provisional" | "unmatched" | "confirmed" | "absent" | "gold" | "none";
            /** @description Whose name for a product this is. */
            authority: string;
            /** @description The key of its series’ gold row, or its own. A single work is its own series. */
            seriesKey: string;
            /** @description The id of its series. */
            seriesId: string | null;
            /** @description The level of confidence in the series. */
            seriesLoc: number;
            /** @description Such as `movie` or `episode`. */
            kind: string | null;
            /** @description The gold row’s title or, with none, the source’s. An episode’s is that of its series. */
            title: string | null;
            /** @description Its season. */
            season: string | null;
            /** @description Its episode number or, with no gold row, the source’s episode. */
            episode: string | null;
            /** @description The name of the episode. */
            episodeTitle: string | null;
            /** @description Its year. */
            year: number | null;
            /**
             * Format: date
             * @description When it was first shown.
             */
            airDate: string | null;
            /** @description The gold row’s other columns. */
            attributes: {
                [key: string]: string;
            };
            /**
             * Format: date-time
             * @description When the row was made.
             */
            createdAt: string;
            /** @description A source row’s product fields as they were received; for reviewers. */
            raw?: {
                [key: string]: string;
            };
            /** @description A source row’s hints; for reviewers. */
            hints?: {
                [key: string]: string;
            };
        };
        ProductPage: {
            /** @description This page. */
            items: components["schemas"]["Product"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        ProductState: {
            /** @description The key of its gold row, or its own. */
            goldKey: string;
            /** @description The id of its gold row. */
            masterId: string | null;
            /** @description The level of confidence in the gold key. */
            loc: number;
            /**
             * @description Its status.
             * @enum {string}
             */
            status: "inferred" | "matched" | "provisional" | "unmatched" | "confirmed" | "absent" | "gold" | "none";
            /** @description The id of its series. */
            seriesId: string | null;
            /** @description The level of confidence in the series. */
            seriesLoc: number;
            /** @description Its kind. */
            kind?: string;
            /** @description Its title. */
            title?: string;
            /** @description Its season. */
            season?: string;
            /** @description Its episode. */
            episode?: string;
            /** @description The name of the episode. */
            episodeTitle?: string;
            /** @description Its year. */
            year?: number;
            /**
             * Format: date
             * @description When it was first shown.
             */
            airDate?: string;
            /** @description Its other columns. */
            attributes?: {
                [key: string]: string;
            };
            /** @description A source row’s hints. */
            hints?: {
                [key: string]: string;
            };
            /** @description A gold row’s original title. */
            originalTitle?: string;
            /** @description A gold row’s other titles. */
            aliases?: string[];
            /** @description A gold row’s codes, by authority. */
            codes?: {
                [key: string]: string;
            };
            /** @description The id of the work that a gold row is a version of. */
            versionOf?: string;
            /** @description Whether a gold row was `live`, `merged`, `retired` or `withdrawn`. */
            state?: string;
            /** @description Whether a gold row was a series that the master does not list. */
            madeUp?: boolean;
            /** @description The id that a gold row was merged into. */
            mergedInto?: string;
            /** @description The columns of a gold row that a reviewer had set. */
            edited?: string[];
        };
        ProductChange: {
            /** @description Its number among all changes; `0` for the creation of the row. */
            id: string;
            /**
             * Format: date-time
             * @description When it was made.
             */
            at: string;
            /** @description Who or which model made it. */
            actor: string;
            /** @description Why. */
            reason: string;
            /** @description The members in which `after` differs from `before`. */
            changed: string[];
            /** @description The row before; null for its creation. */
            before: components["schemas"]["ProductState"] | null;
            /** @description The row after. */
            after: components["schemas"]["ProductState"];
        };
        ProductChangePage: {
            /** @description This page. */
            items: components["schemas"]["ProductChange"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        ImportCounts: {
            /** @description The products in the file. */
            rows: number;
            /** @description Those that the master lacked. */
            added: number;
            /** @description Those in which the file changed something. */
            updated: number;
            /** @description The rest. */
            unchanged: number;
            /** @description The updated and unchanged products in which a reviewer’s edit was kept against the file. */
            conflicts: number;
        };
        MasterImport: {
            /** @description Its number. */
            id: number;
            /**
             * @description How far it has come.
             * @enum {string}
             */
            status: "waiting" | "imported" | "previewed" | "failed" | "undoing" | "undone";
            /** @description Why it, or its undo, failed. */
            reason: string | null;
            /** @description The share of the work that is done, from 0 to 1. */
            progress: number;
            /** @description What it did or, as a preview, would do. */
            counts: components["schemas"]["ImportCounts"] | null;
            /** @description Whether it is only a preview. */
            preview: boolean;
            /** @description Whether the file wins over reviewers’ edits. */
            overwrite: boolean;
            /** @description The name of the file. */
            filename: string | null;
            /** @description The size of the file in bytes. */
            size: number;
            /** @description The SHA-256 of the file. */
            signature: string;
            /** @description Who sent it. */
            registeredBy: string;
            /**
             * Format: date-time
             * @description When it was accepted.
             */
            registeredAt: string;
            /**
             * Format: date-time
             * @description When it ended.
             */
            finishedAt: string | null;
            /** @description Who undid it. */
            undoneBy: string | null;
            /**
             * Format: date-time
             * @description When it was undone.
             */
            undoneAt: string | null;
            /** @description The rows that its undo left, wholly or in part, because a reviewer had changed them. */
            kept: number | null;
        };
        MasterImportPage: {
            /** @description This page. */
            items: components["schemas"]["MasterImport"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        ImportedValue: {
            /** @description The master column. */
            column: string;
            /** @description The master’s value, which a conflict keeps. */
            before: (string | number | string[]) | null;
            /** @description The file’s value. */
            after: (string | number | string[]) | null;
        };
        ImportChange: {
            /** @description The place of the product in the file, from 1. */
            position: number;
            /**
             * @description What happened to it.
             * @enum {string}
             */
            outcome: "added" | "updated" | "conflict";
            /** @description Its id. */
            masterId: string;
            /** @description Its title in the file. */
            title: string;
            /** @description The columns that differ; none for an added product. */
            changes: components["schemas"]["ImportedValue"][];
        };
        ImportChangePage: {
            /** @description This page. */
            items: components["schemas"]["ImportChange"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        MasterSummary: {
            /** @description Rises with every change to the master; 0 before the first. */
            revision: number;
            /** @description The live products that the master lists. */
            products: number;
            /** @description The live series that it knows only through their episodes. */
            madeUpSeries: number;
            /** @description The products that were merged into others. */
            merged: number;
            /** @description The retired products. */
            retired: number;
        };
        GoldProduct: {
            /** @description Its id in the master. */
            masterId: string;
            /** @description Its key in the product dimension, under which its history is. */
            key: string;
            /**
             * @description Only a `live` product is matched to. A `withdrawn` one came with an import that was undone.
             * @enum {string}
             */
            state: "live" | "merged" | "retired" | "withdrawn";
            /** @description Whether it is a series that the master does not list, but only its episodes. */
            madeUp: boolean;
            /** @description The id that it was merged into. */
            mergedInto: string | null;
            /** @description Such as `movie`, `series` or `episode`. */
            kind: string | null;
            /** @description Its title. An episode’s is that of its series. */
            title: string;
            /** @description The id of the series that it counts for. A single work is its own. */
            seriesId: string;
            /** @description Its season. */
            season: string | null;
            /** @description Its number in the season. */
            episodeNumber: string | null;
            /** @description The name of the episode. */
            episodeTitle: string | null;
            /** @description Its year. */
            year: number | null;
            /**
             * Format: date
             * @description When it was first shown.
             */
            airDate: string | null;
            /** @description Its title in its own language. */
            originalTitle: string | null;
            /** @description Its other titles. */
            aliases: string[];
            /** @description The id of the work that it is a clip, dub or edit of. */
            versionOf: string | null;
            /** @description Its code for each authority. */
            codes: {
                [key: string]: string;
            };
            /** @description Its other columns. */
            attributes: {
                [key: string]: string;
            };
            /** @description The master columns that a reviewer has set, which imports leave alone. */
            edited: string[];
            /** @description The revision of the master that last changed it. */
            revision: number;
        };
        GoldProductPage: {
            /** @description This page. */
            items: components["schemas"]["GoldProduct"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        GoldProductDetail: {
            /** @description Its id in the master. */
            masterId: string;
            /** @description Its key in the product dimension, under which its history is. */
            key: string;
            /**
             * @description Only a `live` product is matched to. A `withdrawn` one came with an import that was undone.
             * @enum {string}
             */
            state: "live" | "merged" | "retired" | "withdrawn";
            /** @description Whether it is a series that the master does not list, but only its episodes. */
            madeUp: boolean;
            /** @description The id that it was merged into. */
            mergedInto: string | null;
            /** @description Such as `movie`, `series` or `episode`. */
            kind: string | null;
            /** @description Its title. An episode’s is that of its series. */
            title: string;
            /** @description The id of the series that it counts for. A single work is its own. */
            seriesId: string;
            /** @description Its season. */
            season: string | null;
            /** @description Its number in the season. */
            episodeNumber: string | null;
            /** @description The name of the episode. */
            episodeTitle: string | null;
            /** @description Its year. */
            year: number | null;
            /**
             * Format: date
             * @description When it was first shown.
             */
            airDate: string | null;
            /** @description Its title in its own language. */
            originalTitle: string | null;
            /** @description Its other titles. */
            aliases: string[];
            /** @description The id of the work that it is a clip, dub or edit of. */
            versionOf: string | null;
            /** @description Its code for each authority. */
            codes: {
                [key: string]: string;
            };
            /** @description Its other columns. */
            attributes: {
                [key: string]: string;
            };
            /** @description The master columns that a reviewer has set, which imports leave alone. */
            edited: string[];
            /** @description The revision of the master that last changed it. */
            revision: number;
            /** @description The ids that were merged into it, and still lead here. */
            mergedIds: string[];
            /** @description How many live episodes and seasons it has. List them with `seriesId`. */
            parts: number;
            /** @description How many live versions it has. List them with `versionOf`. */
            versions: number;
            /** @description The first 1,000 source rows that point to it; for reviewers. `/v1/products` lists all. */
            sourceRows?: components["schemas"]["Product"][];
        };
        NewGoldProduct: {
            /** @description Its title. Renaming a series renames its episodes too. */
            title?: string;
            /** @description Such as `movie`, `series` or `episode`. */
            kind?: string | null;
            /** @description The id of an episode’s series. */
            seriesId?: string | null;
            /** @description Its season. */
            season?: string | null;
            /** @description Its number in the season. */
            episodeNumber?: string | null;
            /** @description The name of the episode. */
            episodeTitle?: string | null;
            /** @description Its year. */
            year?: number | null;
            /**
             * Format: date
             * @description When it was first shown.
             */
            airDate?: string | null;
            /** @description Its title in its own language. */
            originalTitle?: string | null;
            /** @description All its other titles. */
            aliases?: string[] | null;
            /** @description The id of the work that it is a clip, dub or edit of. */
            versionOf?: string | null;
            /** @description Codes to set, by authority. An empty one is removed. */
            codes?: {
                [key: string]: string;
            };
            /** @description Other columns to set. An empty one is removed. */
            attributes?: {
                [key: string]: string;
            };
            /** @description Why, for the history. */
            reason?: string;
            /** @description Its id. Without one it gets the next of GK1, GK2 and so on. */
            masterId?: string;
        };
        GoldEdit: {
            /** @description Its title. Renaming a series renames its episodes too. */
            title?: string;
            /** @description Such as `movie`, `series` or `episode`. */
            kind?: string | null;
            /** @description The id of an episode’s series. */
            seriesId?: string | null;
            /** @description Its season. */
            season?: string | null;
            /** @description Its number in the season. */
            episodeNumber?: string | null;
            /** @description The name of the episode. */
            episodeTitle?: string | null;
            /** @description Its year. */
            year?: number | null;
            /**
             * Format: date
             * @description When it was first shown.
             */
            airDate?: string | null;
            /** @description Its title in its own language. */
            originalTitle?: string | null;
            /** @description All its other titles. */
            aliases?: string[] | null;
            /** @description The id of the work that it is a clip, dub or edit of. */
            versionOf?: string | null;
            /** @description Codes to set, by authority. An empty one is removed. */
            codes?: {
                [key: string]: string;
            };
            /** @description Other columns to set. An empty one is removed. */
            attributes?: {
                [key: string]: string;
            };
            /** @description Why, for the history. */
            reason?: string;
            /** @description The product’s `revision` when it was read. The edit is refused if it has changed since. */
            revision?: number;
        };
        MergeRequest: {
            /** @description Why, for the history. */
            reason?: string;
            /** @description The id of the product that remains. */
            into: string;
        };
        Reasoned: {
            /** @description Why, for the history. */
            reason?: string;
        };
        Audience: {
            /** @description The first summed measure of the feeds; null for feeds with none, whose facts are counted. */
            measure: string | null;
            /** @description Its total over the visible facts. */
            amount: number;
        };
        ReviewCandidate: {
            /** @description The gold row’s key. */
            key: string;
            /** @description Its id in the master. */
            masterId: string;
            /** @description Such as `movie`, `series` or `episode`. */
            kind: string | null;
            /** @description For an episode, the name of its series. */
            title: string;
            /** @description The id of its series; its own for a single work. */
            seriesId: string;
            /** @description Its season. */
            season: string | null;
            /** @description Its episode number. */
            episode: string | null;
            /** @description Its episode title. */
            episodeTitle: string | null;
            /** @description Its year. */
            year: number | null;
            /**
             * Format: date
             * @description When it was first shown.
             */
            airDate: string | null;
            /** @description Its other columns in the master. */
            attributes: {
                [key: string]: string;
            };
            /** @description How likely it is to be the right product. */
            loc: number;
            /** @description The evidence for and against it. */
            reasons: string[];
        };
        GoldSummary: {
            /** @description The gold row’s key. */
            key: string;
            /** @description Its id in the master. */
            masterId: string;
            /** @description Such as `movie`, `series` or `episode`. */
            kind: string | null;
            /** @description For an episode, the name of its series. */
            title: string;
            /** @description The id of its series; its own for a single work. */
            seriesId: string;
            /** @description Its season. */
            season: string | null;
            /** @description Its episode number. */
            episode: string | null;
            /** @description Its episode title. */
            episodeTitle: string | null;
            /** @description Its year. */
            year: number | null;
            /**
             * Format: date
             * @description When it was first shown.
             */
            airDate: string | null;
            /** @description Its other columns in the master. */
            attributes: {
                [key: string]: string;
            };
        };
        ReviewItem: {
            /** @description The hash of its natural key: a 64-bit number, as text. */
            key: string;
            /** @description The key of the gold row that it stands for, or its own. */
            goldKey: string;
            /** @description The id of that gold row; null while a source row points to itself. */
            masterId: string | null;
            /** @description The level of confidence in the gold key, from 0 to 100. */
            loc: number;
            /**
             * @description `gold` is a row of the master, and `none` the row of facts that name no product.
             * @enum {string}
             */
            status: "inferred" | "matched" | "provisional" | "unmatched" | "confirmed" | "absent" | "gold" | "none";
            /** @description Whose name for a product this is. */
            authority: string;
            /** @description The key of its series’ gold row, or its own. A single work is its own series. */
            seriesKey: string;
            /** @description The id of its series. */
            seriesId: string | null;
            /** @description The level of confidence in the series. */
            seriesLoc: number;
            /** @description Such as `movie` or `episode`. */
            kind: string | null;
            /** @description The gold row’s title or, with none, the source’s. An episode’s is that of its series. */
            title: string | null;
            /** @description Its season. */
            season: string | null;
            /** @description Its episode number or, with no gold row, the source’s episode. */
            episode: string | null;
            /** @description The name of the episode. */
            episodeTitle: string | null;
            /** @description Its year. */
            year: number | null;
            /**
             * Format: date
             * @description When it was first shown.
             */
            airDate: string | null;
            /** @description The gold row’s other columns. */
            attributes: {
                [key: string]: string;
            };
            /**
             * Format: date-time
             * @description When the row was made.
             */
            createdAt: string;
            /** @description A source row’s product fields as they were received; for reviewers. */
            raw?: {
                [key: string]: string;
            };
            /** @description A source row’s hints; for reviewers. */
            hints?: {
                [key: string]: string;
            };
            /** @description The id of the row’s last decision, or 0. Send it with a decision to be sure that you saw the last. */
            revision: number;
            /**
             * @description Why the row waits: the model is in doubt, its confirmed product was retired, a likely product arrived for an absent row, or it was drawn at random from the accepted matches. Null if it does not wait.
             * @enum {string|null}
             */
            cause: "doubtful" | "retired" | "new-candidate" | "spot-check" | null;
            /** @description Shared by the rows of one authority that have one series title. */
            group: string;
            /** @description The feeds that have facts for it. */
            feeds: string[];
            /** @description What a decision would move. */
            audience: components["schemas"]["Audience"][];
            /** @description Best first, without those that were rejected. */
            candidates: components["schemas"]["ReviewCandidate"][];
            /** @description The candidates that reviewers have ruled out. */
            rejected: components["schemas"]["GoldSummary"][];
        };
        ReviewItemPage: {
            /** @description This page. */
            items: components["schemas"]["ReviewItem"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        ReviewGroup: {
            /** @description The `group` of its rows. */
            group: string;
            /** @description The authority of its rows. */
            authority: string;
            /** @description The series title, as its largest row gives it. */
            title: string | null;
            /** @description How many of its rows wait. */
            rows: number;
            /** @description The mean LOC of those rows. */
            meanLoc: number;
            /** @description The audience of those rows. */
            audience: components["schemas"]["Audience"][];
            /** @description The series that its largest row most likely belongs to. */
            series: components["schemas"]["GoldSummary"] | null;
            /** @description How likely that is. */
            seriesLoc: number;
            /** @description The id of the title’s alias, if it has one. */
            aliasId: number | null;
        };
        ReviewGroupPage: {
            /** @description This page. */
            items: components["schemas"]["ReviewGroup"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        GoldFields: {
            /** @description Its title. Renaming a series renames its episodes too. */
            title?: string;
            /** @description Such as `movie`, `series` or `episode`. */
            kind?: string | null;
            /** @description The id of an episode’s series. */
            seriesId?: string | null;
            /** @description Its season. */
            season?: string | null;
            /** @description Its number in the season. */
            episodeNumber?: string | null;
            /** @description The name of the episode. */
            episodeTitle?: string | null;
            /** @description Its year. */
            year?: number | null;
            /**
             * Format: date
             * @description When it was first shown.
             */
            airDate?: string | null;
            /** @description Its title in its own language. */
            originalTitle?: string | null;
            /** @description All its other titles. */
            aliases?: string[] | null;
            /** @description The id of the work that it is a clip, dub or edit of. */
            versionOf?: string | null;
            /** @description Codes to set, by authority. An empty one is removed. */
            codes?: {
                [key: string]: string;
            };
            /** @description Other columns to set. An empty one is removed. */
            attributes?: {
                [key: string]: string;
            };
        };
        NewDecision: {
            /**
             * @description `confirm` a product, `reject` a candidate for good, mark the row `absent` from the master, `create` a gold row from it, or `undo` its last decision.
             * @enum {string}
             */
            action: "confirm" | "reject" | "absent" | "create" | "undo";
            /** @description The product to confirm or reject; the best candidate unless set. For `create`, the new id. */
            masterId?: string;
            /** @description For `create`: values that replace those taken from the row. */
            fields?: components["schemas"]["GoldFields"];
            /** @description Why, for the row’s history. */
            reason?: string;
            /** @description The row’s `revision` as you saw it. It is needed to overrule another reviewer. */
            revision?: number;
        };
        KeyedDecision: {
            /**
             * @description `confirm` a product, `reject` a candidate for good, mark the row `absent` from the master, `create` a gold row from it, or `undo` its last decision.
             * @enum {string}
             */
            action: "confirm" | "reject" | "absent" | "create" | "undo";
            /** @description The product to confirm or reject; the best candidate unless set. For `create`, the new id. */
            masterId?: string;
            /** @description For `create`: values that replace those taken from the row. */
            fields?: components["schemas"]["GoldFields"];
            /** @description Why, for the row’s history. */
            reason?: string;
            /** @description The row’s `revision` as you saw it. It is needed to overrule another reviewer. */
            revision?: number;
            /** @description The source row. */
            key: string;
        };
        NewDecisions: {
            /** @description Up to 1000 decisions, each on another row. All are taken, or none. */
            decisions: components["schemas"]["KeyedDecision"][];
            /** @description The reason for those that give none. */
            reason?: string;
        };
        DecidedRows: {
            /** @description The rows as they are now, in the order of the decisions. */
            items: components["schemas"]["ReviewItem"][];
        };
        Decision: {
            /** @description Its number, which became the row’s `revision`. */
            id: number;
            /** @description The source row. */
            key: string;
            /** @description The row’s authority. */
            authority: string;
            /** @description The row’s values as received. */
            raw: {
                [key: string]: string;
            };
            /**
             * @description What was decided.
             * @enum {string}
             */
            action: "confirm" | "reject" | "absent" | "create" | "undo";
            /** @description The product that was confirmed, rejected or created. */
            product: components["schemas"]["GoldSummary"] | null;
            /** @description Who decided. */
            actor: string;
            /** @description Why. */
            reason: string | null;
            /**
             * Format: date-time
             * @description When.
             */
            decidedAt: string;
            /** @description Whether an `undo` on the row would take back this decision. */
            canUndo: boolean;
        };
        DecisionPage: {
            /** @description This page. */
            items: components["schemas"]["Decision"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        NewAlias: {
            /** @description The authority whose rows it is for. */
            authority: string;
            /** @description The series title as that source writes it. */
            title: string;
            /** @description The series that it means, or any episode of that series. */
            masterId: string;
            /** @description Why. */
            reason?: string;
        };
        SeriesAlias: {
            /** @description Its number. */
            id: number;
            /** @description The authority whose rows it is for. */
            authority: string;
            /** @description The series title as that source writes it. */
            title: string;
            /** @description The `group` of the rows that it applies to. */
            group: string;
            /** @description The series that it means, after any merges. */
            series: components["schemas"]["GoldSummary"];
            /** @description How many source rows have this title. */
            rows: number;
            /** @description Who made it. */
            createdBy: string;
            /** @description Why. */
            reason: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description Who revoked it. */
            revokedBy: string | null;
            /**
             * Format: date-time
             * @description When it was revoked.
             */
            revokedAt: string | null;
        };
        SeriesAliasPage: {
            /** @description This page. */
            items: components["schemas"]["SeriesAlias"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        Tally: {
            /** @description How many source rows with visible facts. */
            rows: number;
            /** @description Their audience. */
            audience: components["schemas"]["Audience"][];
        };
        StatusTally: {
            /** @description How many source rows with visible facts. */
            rows: number;
            /** @description Their audience. */
            audience: components["schemas"]["Audience"][];
            /**
             * @description The status of these rows.
             * @enum {string}
             */
            status: "inferred" | "matched" | "provisional" | "unmatched" | "confirmed" | "absent";
        };
        LocBand: {
            /** @description How many source rows with visible facts. */
            rows: number;
            /** @description Their audience. */
            audience: components["schemas"]["Audience"][];
            /** @description The lowest LOC of the band. */
            from: number;
            /** @description The highest. */
            to: number;
        };
        MeasuredPrecision: {
            /** @description How many randomly drawn accepted matches reviewers have judged. */
            judged: number;
            /** @description How many of those were right. */
            right: number;
            /** @description The share that was right, in percent; null until one is judged. */
            percent: number | null;
            /** @description The lower end of its 95% Wilson interval. */
            low: number | null;
            /** @description The upper end. */
            high: number | null;
            /** @description How many more wait in the queue. */
            waiting: number;
        };
        ReviewOverview: {
            /** @description The LOC from which a match is accepted. */
            acceptThreshold: number;
            /** @description How many rows wait for review. */
            waiting: number;
            /** @description All source rows. */
            total: components["schemas"]["Tally"];
            /** @description Those that are matched or confirmed. */
            resolved: components["schemas"]["Tally"];
            /** @description By status. */
            statuses: components["schemas"]["StatusTally"][];
            /** @description By LOC, in bands of five. */
            histogram: components["schemas"]["LocBand"][];
            /** @description How many accepted matches are right, by the spot checks. */
            precision: components["schemas"]["MeasuredPrecision"];
        };
        ThresholdEffect: {
            /** @description The threshold. */
            acceptThreshold: number;
            /** @description The rows that are matched or confirmed under it. */
            resolved: components["schemas"]["Tally"];
            /** @description The provisional and unmatched rows that it leaves for review. */
            doubtful: components["schemas"]["Tally"];
            /** @description How many of the accepted matches are wrong, going by their LOCs. */
            expectedErrors: number;
        };
        ThresholdPreview: {
            /** @description As it is. */
            current: components["schemas"]["ThresholdEffect"];
            /** @description As it would be. */
            proposed: components["schemas"]["ThresholdEffect"];
            /** @description The rows that would move between the two. */
            moved: components["schemas"]["Tally"];
        };
        ModelScore: {
            /** @description The mean negative log of the probability that it gave to the reviewer’s answer; lower is better. */
            logLoss: number;
            /** @description How often its likeliest answer was not the reviewer’s. */
            errors: number;
        };
        RefitTrial: {
            /** @description How many decisions the new model was fitted to. */
            fitted: number;
            /** @description How many were kept out of the fit, to test on. */
            heldOut: number;
            /** @description How the model in use did on those. */
            current: components["schemas"]["ModelScore"];
            /** @description How the new model did. */
            refitted: components["schemas"]["ModelScore"];
        };
        ModelVersion: {
            /** @description The number by which history names it. Model 1 ships with Goldkey. */
            version: number;
            /** @description Whether cleanup matches with it. */
            inUse: boolean;
            /** @description The model that it was refitted from. */
            fittedFrom: number | null;
            /** @description The test that it was adopted on. */
            trial: components["schemas"]["RefitTrial"] | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /** @description Who last put it to use. */
            chosenBy: string;
            /**
             * Format: date-time
             * @description When.
             */
            chosenAt: string;
        };
        ModelVersionPage: {
            /** @description This page. */
            items: components["schemas"]["ModelVersion"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        ModelRefit: {
            /** @description Its number. */
            id: number;
            /**
             * @description What came of it.
             * @enum {string}
             */
            status: "waiting" | "adopted" | "declined" | "failed";
            /** @description The same in a sentence. */
            outcome: string | null;
            /** @description The test that decided it. */
            trial: components["schemas"]["RefitTrial"] | null;
            /** @description The version of the new model, if it was adopted. */
            version: number | null;
            /** @description Who asked for it. */
            requestedBy: string;
            /**
             * Format: date-time
             * @description When.
             */
            requestedAt: string;
            /**
             * Format: date-time
             * @description When it ended.
             */
            finishedAt: string | null;
        };
        ModelRefitPage: {
            /** @description This page. */
            items: components["schemas"]["ModelRefit"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        FoundProduct: {
            /** @description Its id in the master. */
            masterId: string;
            /** @description Its key in the product dimension, under which its history is. */
            key: string;
            /**
             * @description Only a `live` product is matched to. A `withdrawn` one came with an import that was undone.
             * @enum {string}
             */
            state: "live" | "merged" | "retired" | "withdrawn";
            /** @description Whether it is a series that the master does not list, but only its episodes. */
            madeUp: boolean;
            /** @description The id that it was merged into. */
            mergedInto: string | null;
            /** @description Such as `movie`, `series` or `episode`. */
            kind: string | null;
            /** @description Its title. An episode’s is that of its series. */
            title: string;
            /** @description The id of the series that it counts for. A single work is its own. */
            seriesId: string;
            /** @description Its season. */
            season: string | null;
            /** @description Its number in the season. */
            episodeNumber: string | null;
            /** @description The name of the episode. */
            episodeTitle: string | null;
            /** @description Its year. */
            year: number | null;
            /**
             * Format: date
             * @description When it was first shown.
             */
            airDate: string | null;
            /** @description Its title in its own language. */
            originalTitle: string | null;
            /** @description Its other titles. */
            aliases: string[];
            /** @description The id of the work that it is a clip, dub or edit of. */
            versionOf: string | null;
            /** @description Its code for each authority. */
            codes: {
                [key: string]: string;
            };
            /** @description Its other columns. */
            attributes: {
                [key: string]: string;
            };
            /** @description The master columns that a reviewer has set, which imports leave alone. */
            edited: string[];
            /** @description The revision of the master that last changed it. */
            revision: number;
            /** @description How well it fits the words, from 0 to 1. */
            score: number;
        };
        SearchResults: {
            /** @description The best first. */
            items: components["schemas"]["FoundProduct"][];
            /** @description Always null: there is one page. */
            next: string | null;
        };
        MatchRequest: {
            /** @description The source that the references come from, whose codes, aliases and decisions then apply. */
            authority?: string;
            /**
             * @description Up to 1000 products as a source names them: `title`, `season`, `episode`, `year`, `code` and other fields.
             * @example [
             *       {
             *         "title": "Friday Fright Night",
             *         "season": "2024",
             *         "episode": "21 – The Thing"
             *       }
             *     ]
             */
            references: {
                [key: string]: unknown;
            }[];
        };
        MatchCandidate: {
            /** @description Its id in the master. */
            masterId: string;
            /** @description Its key in the product dimension, under which its history is. */
            key: string;
            /**
             * @description Only a `live` product is matched to. A `withdrawn` one came with an import that was undone.
             * @enum {string}
             */
            state: "live" | "merged" | "retired" | "withdrawn";
            /** @description Whether it is a series that the master does not list, but only its episodes. */
            madeUp: boolean;
            /** @description The id that it was merged into. */
            mergedInto: string | null;
            /** @description Such as `movie`, `series` or `episode`. */
            kind: string | null;
            /** @description Its title. An episode’s is that of its series. */
            title: string;
            /** @description The id of the series that it counts for. A single work is its own. */
            seriesId: string;
            /** @description Its season. */
            season: string | null;
            /** @description Its number in the season. */
            episodeNumber: string | null;
            /** @description The name of the episode. */
            episodeTitle: string | null;
            /** @description Its year. */
            year: number | null;
            /**
             * Format: date
             * @description When it was first shown.
             */
            airDate: string | null;
            /** @description Its title in its own language. */
            originalTitle: string | null;
            /** @description Its other titles. */
            aliases: string[];
            /** @description The id of the work that it is a clip, dub or edit of. */
            versionOf: string | null;
            /** @description Its code for each authority. */
            codes: {
                [key: string]: string;
            };
            /** @description Its other columns. */
            attributes: {
                [key: string]: string;
            };
            /** @description The master columns that a reviewer has set, which imports leave alone. */
            edited: string[];
            /** @description The revision of the master that last changed it. */
            revision: number;
            /** @description The level of confidence that this is the product. */
            loc: number;
            /** @description The evidence. */
            reasons: string[];
        };
        ReferenceMatch: {
            /** @description The reference as it was read. */
            reference: {
                [key: string]: string;
            };
            /** @description The id of the best candidate, however doubtful. */
            masterId: string | null;
            /** @description Its level of confidence; 0 with no candidate. */
            loc: number;
            /** @description Whether that reaches the accept threshold. */
            accepted: boolean;
            /** @description The id of the likeliest series. */
            seriesId: string | null;
            /** @description The level of confidence in the series. */
            seriesLoc: number;
            /** @description The best first. */
            candidates: components["schemas"]["MatchCandidate"][];
        };
        Matches: {
            /** @description In the order of the references. */
            items: components["schemas"]["ReferenceMatch"][];
        };
        NewReconcileToken: {
            /** @description Who or what will hold it. */
            name: string;
            /** @description The source whose codes, aliases and decisions should apply to its queries. */
            authority?: string;
        };
        IssuedReconcileToken: {
            /** @description Its number. */
            id: number;
            /** @description Who or what holds it. */
            name: string;
            /** @description The source whose codes, aliases and decisions apply to its queries. */
            authority: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was revoked.
             */
            revokedAt: string | null;
            /** @description The address to give to OpenRefine, with the token in it. It is shown this once. */
            url: string;
        };
        ReconcileToken: {
            /** @description Its number. */
            id: number;
            /** @description Who or what holds it. */
            name: string;
            /** @description The source whose codes, aliases and decisions apply to its queries. */
            authority: string | null;
            /**
             * Format: date-time
             * @description When it was made.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When it was revoked.
             */
            revokedAt: string | null;
        };
        ReconcileTokenPage: {
            /** @description This page. */
            items: components["schemas"]["ReconcileToken"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        Named: {
            /** @description What a query calls it. */
            id: string;
            /** @description What a person calls it. */
            name: string;
        };
        ReconcileManifest: {
            /** @description The versions of the API that are spoken. */
            versions: string[];
            /** @description The name of the service. */
            name: string;
            /** @description What ids are relative to. */
            identifierSpace: string;
            /** @description What kinds and fields are relative to. */
            schemaSpace: string;
            /** @description The usual kinds. */
            defaultTypes: components["schemas"]["Named"][];
            /** @description The address of a product’s page, with `{{id}}` for its id. */
            view: {
                url?: string;
            };
            /** @description The same, with the size of its frame. */
            preview: {
                url?: string;
                width?: number;
                height?: number;
            };
            /** @description Where suggestions are. */
            suggest: {
                entity?: {
                    service_url?: string;
                    service_path?: string;
                };
                type?: {
                    service_url?: string;
                    service_path?: string;
                };
                property?: {
                    service_url?: string;
                    service_path?: string;
                };
            };
            /** @description Where the columns that can be added are listed. */
            extend: {
                propose_properties?: {
                    service_url?: string;
                    service_path?: string;
                };
                property_settings?: Record<string, never>[];
            };
        };
        ReconcileFeature: {
            /** @description Always `loc`. */
            id: string;
            /** @description The LOC. */
            value: number;
        };
        ReconcileCandidate: {
            /** @description What a query calls it. */
            id: string;
            /** @description What a person calls it. */
            name: string;
            /** @description Its kind and its id. */
            description: string;
            /** @description Its kinds. */
            type: components["schemas"]["Named"][];
            /** @description The LOC, from 0 to 100. */
            score: number;
            /** @description Whether cleanup would accept it. */
            match: boolean;
            /** @description The parts of its score. */
            features: components["schemas"]["ReconcileFeature"][];
        };
        ReconcileResult: {
            /** @description The candidates of one query, the likeliest first. */
            result: components["schemas"]["ReconcileCandidate"][];
        };
        ReconcileExtension: {
            /** @description The columns that were asked for. */
            meta: components["schemas"]["Named"][];
            /** @description The values, by product and then by column. */
            rows: {
                [key: string]: {
                    [key: string]: {
                        str?: string;
                        int?: number;
                    }[];
                };
            };
        };
        SuggestedEntity: {
            /** @description What a query calls it. */
            id: string;
            /** @description What a person calls it. */
            name: string;
            /** @description Its kind and its id. */
            description: string;
            /** @description Its kinds. */
            notable: components["schemas"]["Named"][];
        };
        EntitySuggestions: {
            /** @description A page of products. */
            result: components["schemas"]["SuggestedEntity"][];
        };
        NameSuggestions: {
            /** @description Those that start with the prefix, or else the prefix itself. */
            result: components["schemas"]["Named"][];
        };
        ProposedProperties: {
            /** @description The kind that was asked about. */
            type: string;
            /** @description The standard columns of the master. */
            properties: components["schemas"]["Named"][];
        };
        RebuildRun: {
            /** @description The number of the run. */
            id: string;
            /**
             * @description What it built; `calendar` follows a new reporting zone or day start.
             * @enum {string}
             */
            kind: "incremental" | "full" | "calendar";
            /**
             * Format: date-time
             * @description When it began.
             */
            startedAt: string;
            /**
             * Format: date-time
             * @description When it ended.
             */
            finishedAt: string;
            /** @description How many slices of batches it showed or hid. */
            slices: number;
            /** @description How many source products it credited anew. */
            products: number;
        };
        RebuildState: {
            /** @description The last run that has ended. */
            lastRun: components["schemas"]["RebuildRun"] | null;
        };
        RebuildRunPage: {
            /** @description This page. */
            items: components["schemas"]["RebuildRun"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        Contribution: {
            /** @description The feed. */
            feed: string;
            /** @description Its part of `total`. */
            total: {
                [key: string]: number | null;
            };
            /** @description Its part of `unresolved`. */
            unresolved: {
                [key: string]: number | null;
            };
            /** @description Its `unresolved` over its `total`, for measures that are summed. */
            unresolvedShare: {
                [key: string]: number | null;
            };
            /** @description The rungs that its items were read from. */
            rungs: string[];
        };
        SharedAudience: {
            /** @description The audience. */
            audience: string;
            /** @description The two feeds that both count it. */
            feeds: string[];
            /** @description The measures that cannot be added up over them. */
            measures: string[];
            /**
             * Format: date
             * @description The first day that they both cover.
             */
            firstDay: string;
        };
        MissingDays: {
            /** @description The feed that is expected. */
            feed: string;
            /**
             * Format: date
             * @description The first of a run of days that it has not wholly delivered.
             */
            firstDay: string;
            /**
             * Format: date
             * @description The last of them.
             */
            lastDay: string;
            /**
             * Format: date-time
             * @description When the first day was or will be due.
             */
            dueAt: string;
            /** @description False for days that have ended but are not due yet. */
            overdue: boolean;
            /** @description True where only a part is lacking: a value of `sliceBy`, or the last hours of the day. */
            partial: boolean;
        };
        Answer: {
            /** @description Each has the fields of its dimensions and a value for each measure. Unless `creditedBy` is set it has `unresolved`, the part of those values that is unresolved. Where facts lack a value it has `missing`. */
            items: {
                [key: string]: unknown;
            }[];
            /** @description The `cursor` of the next page. */
            next: string | null;
            /** @description The whole question, unresolved rows included and straddling rows not. Null for the measures of `sharedAudiences`. */
            total: {
                [key: string]: number | null;
            };
            /** @description The part of `total` whose LOC is below `minLoc`. */
            unresolved: {
                [key: string]: number | null;
            };
            /** @description `unresolved` over `total`, for measures that are summed. */
            unresolvedShare: {
                [key: string]: number | null;
            };
            /** @description Rows that are not counted because their period is only partly in the range or in an item. */
            straddling: {
                [key: string]: number | null;
            };
            /** @description How many of the counted facts have no value, for each measure that is partly missing. */
            missing: {
                [key: string]: number;
            };
            /** @description What each feed contributed. */
            feeds: components["schemas"]["Contribution"][];
            /** @description Feeds that count the same people. Their items stand apart, and have no `total`. */
            sharedAudiences: components["schemas"]["SharedAudience"][];
            /** @description Days in the range for which an expected feed has nothing. */
            missingFeeds: components["schemas"]["MissingDays"][];
            /** @description Days in the range that the publication delay leaves out for now. */
            heldDays: string[];
            /**
             * @description Whose LOC keeps unresolved rows out of the items. Null when the items hold every row.
             * @enum {string|null}
             */
            creditedBy: "gold" | "series" | null;
            /** @description The least LOC at which a row was credited. */
            minLoc: number;
            /**
             * Format: date-time
             * @description When the gold rungs last changed.
             */
            builtAt: string | null;
        };
        OfferedMeasure: {
            /** @description The name to give in `measures`. */
            name: string;
            /**
             * @description How its rows are combined.
             * @enum {string}
             */
            aggregate: "sum" | "max" | "min" | "avg" | "last" | "none";
            /** @description The feeds that have it. */
            feeds: string[];
        };
        OfferedDimension: {
            /** @description The name to give in `by` or `filter`. */
            name: string;
            /**
             * @description What it describes.
             * @enum {string}
             */
            kind: "product" | "time" | "source" | "attribute" | "master";
            /** @description What it means. */
            description: string;
            /** @description The fields that it gives an item. The first identifies the value, and a filter takes it. */
            fields: string[];
        };
        OfferedFeed: {
            /** @description The name to give in `feed`. */
            name: string;
            /**
             * @description The time that one of its rows covers.
             * @enum {string}
             */
            grain: "event" | "quarter-hour" | "hour" | "day" | "week" | "month" | "period";
            /** @description Feeds of one audience cannot be added up over the same days. */
            audience: string;
            /** @description Its attributes. */
            attributes: string[];
            /**
             * Format: date
             * @description The first day that it has totals for.
             */
            firstDay: string | null;
            /**
             * Format: date
             * @description The last.
             */
            lastDay: string | null;
        };
        Offer: {
            /** @description The measures. */
            measures: components["schemas"]["OfferedMeasure"][];
            /** @description The dimensions. */
            dimensions: components["schemas"]["OfferedDimension"][];
            /** @description The feeds. */
            feeds: components["schemas"]["OfferedFeed"][];
        };
        Fact: {
            /** @description The feed. */
            feed: string;
            /** @description The batch. */
            batch: number;
            /** @description Its file. */
            filename: string | null;
            /** @description The line of the file. */
            line: number;
            /** @description The key of the source product. */
            productKey: string;
            /** @description False where its LOC is below `minLoc`, so that it counts as unresolved. */
            resolved: boolean;
            /**
             * Format: date
             * @description Its reporting day, or the first day that it covers.
             */
            day: string;
            /**
             * Format: date
             * @description The last day that it covers.
             */
            lastDay: string;
            /**
             * Format: date-time
             * @description Its time, in a feed that has times of day.
             */
            at: string | null;
            /** @description Those of its attributes that have a value. */
            attributes: {
                [key: string]: string;
            };
            /** @description Its measures. */
            measures: {
                [key: string]: number | null;
            };
        };
        FactPage: {
            /** @description This page. */
            items: components["schemas"]["Fact"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        Movement: {
            /**
             * Format: date-time
             * @description When it happened.
             */
            at: string;
            /**
             * @description A `restatement` is a batch that superseded earlier rows; a `match` is a source row’s first.
             * @enum {string}
             */
            cause: "batch" | "restatement" | "withdrawal" | "restoration" | "match" | "rematch" | "decision";
            /** @description What it added to the total, or took from it. */
            amount: {
                [key: string]: number | null;
            };
            /** @description The batch that was loaded, withdrawn or restored. */
            batch: number | null;
            /** @description Its feed. */
            feed: string | null;
            /** @description Its file. */
            filename: string | null;
            /** @description The key of the source product that was matched or decided. */
            productKey: string | null;
            /** @description Its authority. */
            authority: string | null;
            /** @description Who or which model changed it; for reviewers. */
            actor: string | null;
            /** @description Why; for reviewers. */
            reason: string | null;
        };
        Explanation: {
            /** @description The master id of the product or series. */
            masterId: string | null;
            /** @description Its title. */
            title: string | null;
            /** @description Its total at `since`. */
            before: {
                [key: string]: number | null;
            };
            /** @description Its total at `until`. */
            after: {
                [key: string]: number | null;
            };
            /** @description `after` less `before`, which the amounts of all pages add up to. */
            difference: {
                [key: string]: number | null;
            };
            /** @description The least LOC at which a row is credited, at both moments. */
            minLoc: number;
            /** @description What changed the total, oldest first. */
            items: components["schemas"]["Movement"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        Settings: {
            /** @description The least LOC at which a match is accepted without review. */
            acceptThreshold: number;
            /** @description The zone of the reporting day, such as America/New_York. */
            timeZone: string;
            /** @description The hour at which the reporting day starts. */
            dayStartHour: number;
            /** @description For how long after its end a day is held back while an expected feed is missing. Null holds none back. */
            publicationDelayHours: number | null;
        };
        SettingsChange: {
            /** @description The least LOC at which a match is accepted without review. */
            acceptThreshold?: number;
            /** @description The zone of the reporting day, such as America/New_York. */
            timeZone?: string;
            /** @description The hour at which the reporting day starts. */
            dayStartHour?: number;
            /** @description For how long after its end a day is held back while an expected feed is missing. Null holds none back. */
            publicationDelayHours?: number | null;
        };
        FeedDay: {
            /**
             * Format: date
             * @description The reporting day.
             */
            day: string;
            /**
             * @description `late` came in after it was due; `partial` and `missing` are past due, and partly in or not at all.
             * @enum {string}
             */
            state: "loaded" | "late" | "partial" | "missing" | "not-due" | "not-expected";
            /**
             * Format: date-time
             * @description When it was or will be due, if it is expected.
             */
            dueAt: string | null;
            /**
             * Format: date-time
             * @description When its last part first came in, if any is in.
             */
            loadedAt: string | null;
        };
        FeedCoverage: {
            /** @description The feed. */
            feed: string;
            /** @description Each day, oldest first. */
            days: components["schemas"]["FeedDay"][];
        };
        Coverage: {
            /**
             * Format: date
             * @description The first day.
             */
            from: string;
            /**
             * Format: date
             * @description The day after the last.
             */
            to: string;
            /** @description A row for each feed, by name. */
            feeds: components["schemas"]["FeedCoverage"][];
            /** @description The days among these that the publication delay holds back. */
            heldDays: string[];
        };
        OverdueFeeds: {
            /** @description Each run of days that is past due, by feed and day. */
            items: components["schemas"]["MissingDays"][];
            /** @description Always null: there is one page. */
            next: string | null;
        };
        ScheduleRun: {
            /** @description Its number. */
            id: number;
            /**
             * @description What it started.
             * @enum {string}
             */
            task: "rebuild" | "cleanup" | "refit" | "report";
            /**
             * Format: date-time
             * @description The time that it stands for: after downtime, the last that was missed.
             */
            dueAt: string;
            /**
             * Format: date-time
             * @description When the work was queued.
             */
            queuedAt: string;
            /**
             * @description How the work stands. `skipped`: that of the run before had not ended.
             * @enum {string}
             */
            status: "pending" | "done" | "failed" | "skipped";
            /** @description The run of the saved report. */
            reportRun: number | null;
        };
        Schedule: {
            /**
             * @description Minute, hour, day, month and weekday.
             * @example 0 3 * * *
             */
            cron: string;
            /** @description The zone whose clocks it follows; by default the reporting zone. */
            timeZone?: string | null;
            /** @description Keeps it from running. */
            paused?: boolean;
            /**
             * @description A full rebuild, a retry of every doubtful row, a refit of the matcher’s model, or a saved report.
             * @enum {string}
             */
            task: "rebuild" | "cleanup" | "refit" | "report";
            /** @description The saved report, for the task `report`. */
            report?: string | null;
            /** @description Its name. */
            name: string;
            /**
             * Format: date-time
             * @description When it runs next, unless it is paused.
             */
            nextRunAt: string | null;
            /** @description Its latest run. */
            lastRun: components["schemas"]["ScheduleRun"] | null;
        };
        SchedulePage: {
            /** @description This page. */
            items: components["schemas"]["Schedule"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        NewSchedule: {
            /**
             * @description Minute, hour, day, month and weekday.
             * @example 0 3 * * *
             */
            cron: string;
            /** @description The zone whose clocks it follows; by default the reporting zone. */
            timeZone?: string | null;
            /** @description Keeps it from running. */
            paused?: boolean;
            /**
             * @description A full rebuild, a retry of every doubtful row, a refit of the matcher’s model, or a saved report.
             * @enum {string}
             */
            task: "rebuild" | "cleanup" | "refit" | "report";
            /** @description The saved report, for the task `report`. */
            report?: string | null;
        };
        ScheduleRunPage: {
            /** @description This page. */
            items: components["schemas"]["ScheduleRun"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        BiLogin: {
            /** @description The database server, as the service reaches it. */
            host: string;
            /** @description Its port. */
            port: number;
            /** @description The database. */
            database: string;
            /** @description A role that can read the schemas `star` and `facts`, and nothing else. */
            user: string;
            /** @description Its password. */
            password: string;
            /** @description All of these as one address, as psql takes it. */
            url: string;
        };
        WindowDto: {
            /** @description How many units it covers. */
            last: number;
            /**
             * @description Only whole units count: the one in which the run falls is left out.
             * @enum {string}
             */
            unit: "quarter-hour" | "hour" | "day" | "week" | "month" | "quarter" | "year";
        };
        ReportRun: {
            /** @description Its number. */
            id: number;
            /** @description The saved report. */
            report: string;
            /**
             * @description How it stands.
             * @enum {string}
             */
            status: "queued" | "running" | "done" | "failed";
            /** @description Why it failed. */
            reason: string | null;
            /**
             * Format: date-time
             * @description The moment that its window is placed by.
             */
            asOf: string;
            /**
             * Format: date-time
             * @description The start of its window.
             */
            from: string | null;
            /**
             * Format: date-time
             * @description The end of its window, which is not in it.
             */
            to: string | null;
            /** @description The rows in its file. */
            rows: number | null;
            /** @description The bytes in its file. */
            size: number | null;
            /** @description The name of its file. */
            filename: string | null;
            /** @description The key or the schedule that started it. */
            startedBy: string;
            /**
             * Format: date-time
             * @description When it was queued.
             */
            queuedAt: string;
            /**
             * Format: date-time
             * @description When it ended.
             */
            finishedAt: string | null;
        };
        Report: {
            /** @description One SELECT over the views. It finds its window in `from_day()`, `to_day()`, `from_time()` and `to_time()`. */
            query: string;
            /** @description What it is for. */
            description?: string;
            /**
             * @description The kind of file; `parquet` unless set.
             * @enum {string}
             */
            format?: "parquet" | "csv";
            /** @description The time that each run covers; all of it unless set. */
            window?: components["schemas"]["WindowDto"];
            /** @description How long a run may take; 300 unless set. */
            timeLimitSeconds?: number;
            /** @description How many of the latest files to keep; all unless set. */
            keep?: number;
            /** @description Its name. */
            name: string;
            /** @description The schedule that was saved with it. */
            schedule: components["schemas"]["Schedule"] | null;
            /** @description Its latest run. */
            lastRun: components["schemas"]["ReportRun"] | null;
            /** @description Who saved it last. */
            savedBy: string;
            /**
             * Format: date-time
             * @description When.
             */
            savedAt: string;
        };
        ReportPage: {
            /** @description This page. */
            items: components["schemas"]["Report"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        Timing: {
            /**
             * @description Minute, hour, day, month and weekday.
             * @example 0 3 * * *
             */
            cron: string;
            /** @description The zone whose clocks it follows; by default the reporting zone. */
            timeZone?: string | null;
            /** @description Keeps it from running. */
            paused?: boolean;
        };
        NewReport: {
            /** @description One SELECT over the views. It finds its window in `from_day()`, `to_day()`, `from_time()` and `to_time()`. */
            query: string;
            /** @description What it is for. */
            description?: string;
            /**
             * @description The kind of file; `parquet` unless set.
             * @enum {string}
             */
            format?: "parquet" | "csv";
            /** @description The time that each run covers; all of it unless set. */
            window?: components["schemas"]["WindowDto"];
            /** @description How long a run may take; 300 unless set. */
            timeLimitSeconds?: number;
            /** @description How many of the latest files to keep; all unless set. */
            keep?: number;
            /** @description When it runs; only on request unless set. */
            schedule?: components["schemas"]["Timing"];
        };
        NewRun: {
            /**
             * Format: date-time
             * @description Places the window as if it were this moment; now unless set.
             */
            asOf?: string;
        };
        ReportRunPage: {
            /** @description This page. */
            items: components["schemas"]["ReportRun"][];
            /** @description The `cursor` of the next page. */
            next: string | null;
        };
        Health: {
            /** @description Always true; a process that is not well answers 503 or not at all. */
            ok: boolean;
        };
        Status: {
            /** @description True when no work is waiting or running. */
            idle: boolean;
            /** @description How much work of each kind is waiting or running. */
            pending: {
                [key: string]: number;
            };
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    KeysController_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Caller"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    KeysController_list: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKeyPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    KeysController_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewKey"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedKey"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    KeysController_revoke: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApiKey"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    AuditController_list: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditEntryPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    FeedsController_find: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeedAnswer"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    FeedsController_register: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FeedDefinitionDto"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeedAnswer"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    FeedsController_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeedAnswerPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    FeedsController_versions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeedVersionPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    PreviewController_suggest: {
        parameters: {
            query?: {
                /** @description Reading options, as JSON, for a file that needs them. */
                format?: string;
                /** @description The name of the file. */
                filename?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The file, or a multipart form that holds it. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SuggestionDto"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    PreviewController_dryRun: {
        parameters: {
            query?: {
                /** @description The first day that the file covers. A feed with no time column takes its period from this. */
                firstDay?: string;
                /** @description The last day that the file covers; by default the first. */
                lastDay?: string;
                /** @description A feed definition, as JSON. It need not be registered. */
                definition?: string;
                /** @description A registered feed, in place of `definition`. */
                feed?: string;
                /** @description The name of the file. */
                filename?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The file, or a multipart form that holds it. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DryRunDto"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    DeliveriesController_deliver: {
        parameters: {
            query?: {
                /** @description The first day that the file covers. A feed with no time column takes its period from this. */
                firstDay?: string;
                /** @description The last day that the file covers; by default the first. */
                lastDay?: string;
                /** @description The start of the time that the file covers, where that is not whole days. */
                windowStart?: string;
                /** @description The end of that time, which is not included. */
                windowEnd?: string;
                /** @description A control total: the batch fails unless the file has this many rows. */
                rows?: number;
                /** @description Control totals: the batch fails unless its measures have these sums. */
                totals?: string[];
                /** @description The sender’s own id for the batch. The same file under the same id gives the same batch. */
                senderId?: string;
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
                /** @description The name of the file. */
                filename?: string;
            };
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        /** @description The file, or a multipart form that holds it. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Batch"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    BatchesController_list: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
                /** @description Only the batches of this feed. */
                feed?: string;
                /** @description Only batches in these states. */
                status?: ("registered" | "loading" | "loaded" | "cleaned" | "published" | "rejected" | "failed" | "superseded" | "withdrawn")[];
                /** @description Only batches that have, or do not have, a flag. */
                flagged?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BatchPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    BatchesController_find: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Batch"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    BatchesController_outcome: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Batch"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    BatchesController_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    BatchesController_badRows: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    BatchesController_withdraw: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Batch"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    BatchesController_restore: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Batch"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    BatchesController_retry: {
        parameters: {
            query?: {
                /** @description The first day that the file covers. A feed with no time column takes its period from this. */
                firstDay?: string;
                /** @description The last day that the file covers; by default the first. */
                lastDay?: string;
                /** @description The start of the time that the file covers, where that is not whole days. */
                windowStart?: string;
                /** @description The end of that time, which is not included. */
                windowEnd?: string;
                /** @description A control total: the batch fails unless the file has this many rows. */
                rows?: number;
                /** @description Control totals: the batch fails unless its measures have these sums. */
                totals?: string[];
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Batch"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    BatchesController_copy: {
        parameters: {
            query: {
                /** @description The feed to load the file into. */
                feed: string;
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Batch"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ProductsController_list: {
        parameters: {
            query?: {
                /** @description Words that the raw values must all contain, in any letter case. */
                q?: string;
                /** @description Only rows with one of these statuses. */
                status?: ("inferred" | "matched" | "provisional" | "unmatched" | "confirmed" | "absent")[];
                /** @description Only rows that this feed has facts for. */
                feed?: string;
                /** @description Only rows of this authority. */
                authority?: string;
                /** @description Only rows that point to this product of the master. */
                masterId?: string;
                /** @description Only rows that count for this series. */
                seriesId?: string;
                /** @description Only rows with at least this LOC. */
                minLoc?: number;
                /** @description Only rows with at most this LOC. */
                maxLoc?: number;
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProductPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ProductsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Product"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ProductsController_history: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProductChangePage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    UpkeepController_summary: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MasterSummary"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ImportsController_register: {
        parameters: {
            query?: {
                /** @description Report what would change, and change nothing. */
                preview?: boolean;
                /** @description Let the file win over reviewers’ edits. */
                overwrite?: boolean;
                /** @description JSON: `columns` says where each master column is in the file, and `format` how to read the file. */
                mapping?: string;
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
                /** @description The name of the file. */
                filename?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The file, or a multipart form that holds it. */
        requestBody: {
            content: {
                "application/octet-stream": Blob;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MasterImport"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ImportsController_list: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MasterImportPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ImportsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MasterImport"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ImportsController_changes: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
                /** @description Only these. */
                outcome?: "added" | "updated" | "conflict";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportChangePage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ImportsController_apply: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MasterImport"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ImportsController_undo: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MasterImport"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    UpkeepController_list: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
                /** @description Only products in this state; `live` unless set. */
                state?: "live" | "merged" | "retired" | "withdrawn";
                /** @description Only products of this kind. */
                kind?: string;
                /** @description Only the episodes and seasons of this series. */
                seriesId?: string;
                /** @description Only the versions of this work. */
                versionOf?: string;
                /** @description Only products that a reviewer has made or edited, or only the others. */
                edited?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GoldProductPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    UpkeepController_create: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewGoldProduct"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GoldProductDetail"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    UpkeepController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GoldProductDetail"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    UpkeepController_edit: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GoldEdit"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GoldProductDetail"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    UpkeepController_merge: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MergeRequest"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GoldProductDetail"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    UpkeepController_unmerge: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Reasoned"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GoldProductDetail"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    UpkeepController_retire: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Reasoned"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GoldProductDetail"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    UpkeepController_restore: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Reasoned"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GoldProductDetail"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ExportsController_master: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ExportsController_crosswalk: {
        parameters: {
            query?: {
                /** @description Words that the raw values must all contain, in any letter case. */
                q?: string;
                /** @description Only rows with one of these statuses. */
                status?: ("inferred" | "matched" | "provisional" | "unmatched" | "confirmed" | "absent")[];
                /** @description Only rows that this feed has facts for. */
                feed?: string;
                /** @description Only rows of this authority. */
                authority?: string;
                /** @description Only rows that point to this product of the master. */
                masterId?: string;
                /** @description Only rows that count for this series. */
                seriesId?: string;
                /** @description Only rows with at least this LOC. */
                minLoc?: number;
                /** @description Only rows with at most this LOC. */
                maxLoc?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    QueueController_list: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
                /** @description Only rows with facts in one of these feeds. */
                feed?: string[];
                /** @description Only rows with one of these statuses. */
                status?: ("provisional" | "unmatched" | "absent" | "matched")[];
                /** @description Only rows that wait for one of these causes. */
                cause?: ("doubtful" | "retired" | "new-candidate" | "spot-check")[];
                /** @description Only rows with at least this LOC. */
                minLoc?: number;
                /** @description Only rows with at most this LOC. */
                maxLoc?: number;
                /** @description Only the rows of this group. */
                group?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReviewItemPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    QueueController_groups: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
                /** @description Only rows with facts in one of these feeds. */
                feed?: string[];
                /** @description Only rows with one of these statuses. */
                status?: ("provisional" | "unmatched" | "absent" | "matched")[];
                /** @description Only rows that wait for one of these causes. */
                cause?: ("doubtful" | "retired" | "new-candidate" | "spot-check")[];
                /** @description Only rows with at least this LOC. */
                minLoc?: number;
                /** @description Only rows with at most this LOC. */
                maxLoc?: number;
                /** @description Only the rows of this group. */
                group?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReviewGroupPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    QueueController_item: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReviewItem"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    DecisionsController_decideOne: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewDecision"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReviewItem"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    DecisionsController_list: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
                /** @description Only the decisions of this reviewer. */
                actor?: string;
                /** @description Only the decisions on this source row. */
                key?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DecisionPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    DecisionsController_decideMany: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewDecisions"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DecidedRows"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    AliasesController_list: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
                /** @description Only the aliases of this authority. */
                authority?: string;
                /** @description Also those that were revoked. */
                revoked?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeriesAliasPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    AliasesController_add: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAlias"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeriesAlias"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    AliasesController_revoke: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeriesAlias"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    OverviewController_figures: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReviewOverview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    OverviewController_previewThreshold: {
        parameters: {
            query: {
                /** @description The threshold to try. */
                acceptThreshold: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ThresholdPreview"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    LearningController_models: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelVersionPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    LearningController_use: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                version: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelVersion"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    LearningController_refits: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelRefitPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    LearningController_refit: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModelRefit"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    LookupController_search: {
        parameters: {
            query: {
                /** @description An id, or words of a title and an episode, however they are spelt. */
                q: string;
                /** @description Only products of this kind. */
                kind?: string;
                /** @description Only the episodes of this series. */
                seriesId?: string;
                /** @description How many to give; 20 unless set. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchResults"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    LookupController_match: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MatchRequest"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Matches"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    TokensController_list: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReconcileTokenPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    TokensController_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewReconcileToken"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedReconcileToken"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    TokensController_revoke: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReconcileToken"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReconciliationController_get: {
        parameters: {
            query?: {
                queries?: string;
                extend?: string;
            };
            header?: never;
            path: {
                /** @description From `POST /v1/reconcile-tokens`. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReconcileManifest"] | {
                        [key: string]: components["schemas"]["ReconcileResult"];
                    } | components["schemas"]["ReconcileExtension"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReconciliationController_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description From `POST /v1/reconcile-tokens`. */
                token: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/x-www-form-urlencoded": {
                    queries?: string;
                    extend?: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: components["schemas"]["ReconcileResult"];
                    } | components["schemas"]["ReconcileExtension"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReconciliationController_suggestEntities: {
        parameters: {
            query?: {
                prefix?: string;
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description From `POST /v1/reconcile-tokens`. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntitySuggestions"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReconciliationController_suggestTypes: {
        parameters: {
            query?: {
                prefix?: string;
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description From `POST /v1/reconcile-tokens`. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NameSuggestions"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReconciliationController_suggestProperties: {
        parameters: {
            query?: {
                prefix?: string;
                cursor?: string;
            };
            header?: never;
            path: {
                /** @description From `POST /v1/reconcile-tokens`. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NameSuggestions"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReconciliationController_proposeProperties: {
        parameters: {
            query?: {
                type?: string;
            };
            header?: never;
            path: {
                /** @description From `POST /v1/reconcile-tokens`. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProposedProperties"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReconciliationController_preview: {
        parameters: {
            query?: {
                id?: string;
            };
            header?: never;
            path: {
                /** @description From `POST /v1/reconcile-tokens`. */
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    AggregatesController_rebuild: {
        parameters: {
            query?: {
                /** @description Build everything from the core rung again, and not only what has changed. */
                full?: boolean;
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RebuildState"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    AggregatesController_runs: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RebuildRunPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    AnalyticsController_totals: {
        parameters: {
            query?: {
                /** @description The measures; all of them unless set. */
                measures?: string[];
                /** @description Only these feeds. */
                feed?: string[];
                /** @description The first reporting day. */
                from?: string;
                /** @description The day after the last. */
                to?: string;
                /** @description The least LOC at which a row is credited; the accept threshold unless set. 0 credits every row. */
                minLoc?: number;
                /** @description The dimensions to group by. */
                by?: string[];
                /** @description Conditions such as `market=US` or `genre!=News`, one to a parameter. Those on one dimension are alternatives. */
                filter?: string[];
                /** @description The calendar of weeks, months, quarters and years; `ordinary` unless set. */
                calendar?: "ordinary" | "broadcast";
                /** @description Fields of the items to sort by; `-views` puts the largest first. */
                sort?: string[];
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Answer"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    AnalyticsController_fields: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Offer"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    AnalyticsController_download: {
        parameters: {
            query?: {
                /** @description The measures; all of them unless set. */
                measures?: string[];
                /** @description Only these feeds. */
                feed?: string[];
                /** @description The first reporting day. */
                from?: string;
                /** @description The day after the last. */
                to?: string;
                /** @description The least LOC at which a row is credited; the accept threshold unless set. 0 credits every row. */
                minLoc?: number;
                /** @description The dimensions to group by. */
                by?: string[];
                /** @description Conditions such as `market=US` or `genre!=News`, one to a parameter. Those on one dimension are alternatives. */
                filter?: string[];
                /** @description The calendar of weeks, months, quarters and years; `ordinary` unless set. */
                calendar?: "ordinary" | "broadcast";
                /** @description Fields of the items to sort by; `-views` puts the largest first. */
                sort?: string[];
                /** @description The format of the file; `csv` unless set. */
                format?: "csv" | "parquet";
                /** @description Only the first so many items. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    AnalyticsController_facts: {
        parameters: {
            query?: {
                /** @description The measures; all of them unless set. */
                measures?: string[];
                /** @description Only these feeds. */
                feed?: string[];
                /** @description The first reporting day. */
                from?: string;
                /** @description The day after the last. */
                to?: string;
                /** @description The least LOC at which a row is credited; the accept threshold unless set. 0 credits every row. */
                minLoc?: number;
                /** @description Conditions such as `market=US` or `genre!=News`, one to a parameter. Those on one dimension are alternatives. */
                filter?: string[];
                /** @description The calendar of weeks, months, quarters and years; `ordinary` unless set. */
                calendar?: "ordinary" | "broadcast";
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FactPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    AnalyticsController_changes: {
        parameters: {
            query?: {
                /** @description The measures; all of them unless set. */
                measures?: string[];
                /** @description Only these feeds. */
                feed?: string[];
                /** @description The first reporting day. */
                from?: string;
                /** @description The day after the last. */
                to?: string;
                /** @description The least LOC at which a row is credited; the accept threshold unless set. 0 credits every row. */
                minLoc?: number;
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
                /** @description The master id or key of the gold product whose total is explained. */
                gold?: string;
                /** @description The same for a series, in place of `gold`. */
                series?: string;
                /** @description The first moment; before anything was loaded unless set. */
                since?: string;
                /** @description The second moment; now unless set. */
                until?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    SettingsController_show: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Settings"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    SettingsController_change: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SettingsChange"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Settings"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    CoverageController_grid: {
        parameters: {
            query?: {
                /** @description The first day. The grid starts by default 14 days before `to`. */
                from?: string;
                /** @description The day after the last. The grid ends by default with today. */
                to?: string;
                /** @description Only these feeds. */
                feed?: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Coverage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    CoverageController_overdue: {
        parameters: {
            query?: {
                /** @description The first day. The grid starts by default 14 days before `to`. */
                from?: string;
                /** @description The day after the last. The grid ends by default with today. */
                to?: string;
                /** @description Only these feeds. */
                feed?: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OverdueFeeds"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    SchedulesController_list: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SchedulePage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    SchedulesController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Schedule"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    SchedulesController_save: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSchedule"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Schedule"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    SchedulesController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Schedule"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    SchedulesController_runs: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScheduleRunPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    BiLoginController_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BiLogin"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    BiLoginController_rotate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BiLogin"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReportsController_list: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReportsController_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReportsController_save: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewReport"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReportsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReportsController_runs: {
        parameters: {
            query?: {
                /** @description How many items to give; 100 unless set. */
                limit?: number;
                /** @description The `next` of the previous page. */
                cursor?: string;
            };
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportRunPage"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReportsController_run: {
        parameters: {
            query?: {
                /** @description `true` answers once the totals show the change; `loaded`, once a batch is committed. */
                wait?: "true" | "false" | "loaded";
            };
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRun"];
            };
        };
        responses: {
            /** @description Done. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportRun"];
                };
            };
            /** @description Accepted; the same body, with the work still to come. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReportsController_getRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportRun"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    ReportsController_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    StatusController_ready: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    StatusController_live: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    StatusController_status: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Status"];
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
    MetricsController_scrape: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "*/*": Blob;
                };
            };
            /** @description A problem. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProblemDocument"];
                };
            };
        };
    };
}
