import v8 from "@vitest/coverage-v8"

// The workers load this file too, and have no use for the report's code.
export default { ...v8, getProvider: async () => new (await import("./CompiledCoverage.js")).CompiledCoverage() }
