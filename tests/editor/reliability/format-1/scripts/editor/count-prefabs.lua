-- Lists how often each level uses each prefab.

function command()
    for _, name in ipairs(levels.all()) do
        levels.open(name)
        local counts, parts = {}, {}
        for _, entity in ipairs(entities.all()) do
            local prefab = entities.get(entity, "prefab")
            if prefab ~= "" then
                counts[prefab] = (counts[prefab] or 0) + 1
            end
        end
        for prefab, count in pairs(counts) do
            table.insert(parts, count .. " " .. prefab)
        end
        print(name .. ": " .. table.concat(parts, ", "))
    end
end
