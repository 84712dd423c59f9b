#include "app/cli/batch/job_list.hpp"

#include <fmt/ranges.h>

#include <map>
#include <set>

#include "app/pipeline/json_file.hpp"
#include "scenes/import/context.hpp"
#include "scenes/output_file.hpp"

namespace woodward {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;
using Arguments = std::vector<std::string>;

constexpr int listVersion = 1;
constexpr size_t maxListBytes = size_t(32) << 20;
constexpr size_t maxJobs = 100'000;

bool isOneOf(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::find(keys, key) != keys.end();
}

/// With the dashes of the command line in place of underscores.
Json withOptionNames(const Json& object) {
    if (!object.is_object()) throw InputError("it must be a JSON object");
    Json renamed = Json::object();
    for (const auto& [key, value] : object.items()) {
        std::string name = key;
        std::ranges::replace(name, '_', '-');
        renamed[name] = value;
    }
    return renamed;
}

/// A comparison takes only its limits from the defaults.
Json withDefaults(const Json& job, const Json& defaults) {
    Json merged = Json::object();
    for (const auto& [key, value] : defaults.items()) {
        if (!job.contains("compare") || isOneOf(key, {"threshold", "local-threshold", "max-error"}))
            merged[key] = value;
    }
    merged.merge_patch(job);
    return merged;
}

void addValues(const Json& value, Arguments& values) {
    if (value.is_object()) {
        for (const auto& [key, text] : assignmentsIn(value)) values.push_back(key + "=" + text);
    } else if (value.is_array()) {
        for (const Json& item : value) addValues(item, values);
    } else if (!value.is_null()) {
        values.push_back(wordOf(value));
    }
}

/// One text for each time that the option is given.
Arguments valuesOf(const std::string& key, const Json& value, const Json& name) {
    Arguments values;
    addValues(value, values);
    if (isOneOf(key, {"size", "eye", "target", "background"}) && values.size() > 1) {
        return {fmt::to_string(fmt::join(values, key == "size" ? "x" : ","))};
    }
    constexpr std::string_view mark = "{name}";
    for (std::string& text : values) {
        if (text.empty()) throw InputError("\"{}\" is empty", key);
        for (size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += wordOf(name).size()) {
            if (name.is_null()) throw InputError("\"{}\" uses {}, but the job has no \"name\"", key, mark);
            text.replace(at, mark.size(), wordOf(name));
        }
    }
    return values;
}

Invocation invocationOf(const Json& job) {
    const bool compares = job.contains("compare");
    Arguments arguments{compares ? "compare" : "capture"};
    Arguments files;
    for (const auto& [key, value] : job.items()) {
        if (key == "name") continue;
        if (isOneOf(key, {"device", "shard", "update", "help"})) {
            throw InputError("\"{}\" is an option of the batch command, and not of a job", key);
        }
        const Arguments values = valuesOf(key, value, job.value("name", Json()));
        if (key == (compares ? "compare" : "scene")) {
            files = values;
            continue;
        }
        for (const std::string& text : values) {
            arguments.push_back(fmt::format("--{}={}", key == "subscene" ? "scene" : key, text));
        }
    }
    for (const std::string& file : files) arguments.push_back(file.starts_with('-') ? "./" + file : file);
    Invocation invocation = parseCommandLine(arguments);
    if (invocation.writesRawFrames()) throw InputError("a job cannot write to standard output");
    return invocation;
}

/// Keeps jobs from spoiling each other's names and files.
class Claims {
public:
    void add(BatchJob& job, size_t number) {
        if (!names_.insert(job.name).second) throw InputError("an earlier job has the same name");
        Invocation& invocation = job.invocation;
        for (const fs::path& file : filesWrittenBy(invocation)) {
            if (users_.contains(placeOf(file))) {
                throw InputError("it would overwrite '{}', a file of job '{}'", file.string(), users_[placeOf(file)]);
            }
        }
        for (const OutputRequest& golden : invocation.goldens) {
            // Only the first job that names a golden may replace it, so that the rest are held against that.
            if (users_.contains(placeOf(golden.file))) invocation.golden.update = false;
            const fs::path& folder = invocation.golden.failureFolder;
            const fs::path evidence = folder.empty() ? golden.file : folder / golden.file.filename();
            if (!evidence_.insert(placeOf(evidence)).second) invocation.golden.failureTag = fmt::format(".{}", number);
        }
        for (const fs::path& file : filesReadBy(invocation)) {
            if (!users_.emplace(placeOf(file), job.name).second) job.needsEarlierFiles = true;
        }
        for (const fs::path& file : filesWrittenBy(invocation)) users_.emplace(placeOf(file), job.name);
    }

private:
    static std::vector<fs::path> filesReadBy(const Invocation& job) {
        if (job.command == Command::Compare) return {job.compare.reference, job.compare.test};
        std::vector<fs::path> files(job.goldens.size());
        std::ranges::transform(job.goldens, files.begin(), &OutputRequest::file);
        return files;
    }

    std::set<std::string> names_;
    std::set<fs::path> evidence_;
    std::map<fs::path, std::string> users_;
};

Json readList(const fs::path& file) {
    Json list = readVersionedJson(file, listVersion, maxListBytes);
    for (const auto& [key, value] : list.items()) {
        if (!isOneOf(key, {"defaults", "jobs"})) throw InputError("\"{}\" is none of version, defaults and jobs", key);
    }
    if (!list["jobs"].is_array() || list["jobs"].empty() || list["jobs"].size() > maxJobs) {
        throw InputError("\"jobs\" must be a list of 1 to {} jobs", maxJobs);
    }
    list["defaults"] = within("\"defaults\"", [&] { return withOptionNames(list.value("defaults", Json::object())); });
    return list;
}

}  // namespace

std::vector<fs::path> filesWrittenBy(const Invocation& job) {
    std::vector<fs::path> files(job.outputs.size());
    std::ranges::transform(job.outputs, files.begin(), &OutputRequest::file);
    if (job.compare.difference) files.emplace_back(*job.compare.difference);
    return files;
}

std::vector<BatchJob> openJobList(const Invocation& batch) {
    const fs::path& file = batch.batch.list;
    const Json list = within(fmt::format("job list '{}'", file.string()), [&] { return readList(file); });
    const fs::path failureFolder = batch.golden.failureFolder.empty() ? "" : fs::absolute(batch.golden.failureFolder);
    const fs::path folder = fs::absolute(file).parent_path();
    if (fs::is_regular_file(file) && folder != "/dev" && folder != "/dev/fd") fs::current_path(folder);

    std::vector<BatchJob> jobs;
    Claims claims;  // Over all shards, so that each comes to the same conclusions.
    for (size_t index = 0; const Json& entry : list["jobs"]) {
        BatchJob job{.name = entry.contains("name") ? wordOf(entry["name"]) : fmt::format("job {}", index + 1)};
        try {
            job.invocation = invocationOf(withDefaults(withOptionNames(entry), list["defaults"]));
            job.invocation.golden.update = batch.golden.update;
            if (!failureFolder.empty()) job.invocation.golden.failureFolder = failureFolder;
            claims.add(job, index + 1);
        } catch (const std::runtime_error& error) {
            job.error = error.what();
        }
        if (batch.shard.holds(index++)) jobs.push_back(std::move(job));
    }
    return jobs;
}

}  // namespace woodward
