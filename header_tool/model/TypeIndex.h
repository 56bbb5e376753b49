#pragma once

#include "model/Model.h"

#include <map>
#include <unordered_map>

namespace Zht
{
enum class EEntryKind
{
	Class,
	Struct,
	Interface,
	NativeInterface,
	Enum,
	Delegate
};

inline constexpr std::string_view IntrinsicModule = "CoreUObject";

/** What one header needs to know about a type of another. Manifests and the state file hold these. */
struct FTypeEntry
{
	EEntryKind Kind = EEntryKind::Class;
	std::string CppName;
	std::string ReflectedName;
	std::string Module;

	/** The first base, which need not be reflected. */
	std::string Base;

	/** Names with spaces between them. The functions include each <Name>_Implementation. */
	std::string Properties;
	std::string Functions;
	FLocation Location;

	/** One line, without its end and without the file, which is saved once for all its types. */
	[[nodiscard]] std::string Save() const;
	static std::optional<FTypeEntry> Load(std::string_view Line, const std::string& File);

	/** Changes when anything but the line and column does. */
	[[nodiscard]] std::string GetFingerprint() const;
};

std::vector<FTypeEntry> MakeEntries(const FHeader& Header, std::string_view Module);

/** For each name that was looked up, the fingerprint of the answer. */
using FLookups = std::map<std::string, std::string>;

/** The reflected types of a module and its dependencies, by qualified C++ name. It does not own the entries. */
class FTypeIndex
{
public:
	/** A later entry hides an earlier one of the same name. */
	void Add(const std::vector<FTypeEntry>& Added);

	/** Notes the question and its answer in Lookups, so that a later run can tell if the answer has changed. */
	const FTypeEntry* Find(const std::string& CppName, FLookups& Lookups) const;

	[[nodiscard]] bool GivesSameAnswers(const FLookups& Lookups) const;

private:
	std::unordered_map<std::string_view, const FTypeEntry*> Entries;
};
}
