#pragma once

#include "model/Type.h"
#include "scan/Clang.h"

#include <map>
#include <optional>
#include <unordered_map>

namespace Zht
{
/** Why the runtime cannot hold a type. */
struct FRefusal
{
	std::string Reason;
	std::string Fix;
};

/** Turns libclang's types into the model's. It does not ask whether a named type is reflected: validation does. */
class FTypeScanner
{
public:
	explicit FTypeScanner(const std::map<std::string, std::string>& InIntrinsicStructs);

	/** Ignores a const at the top. Fills in OutRefusal when it returns nothing. */
	std::optional<FType> Scan(CXType Type, FRefusal& OutRefusal);

	/** The qualified name of a class or struct, or the usual alias of an intrinsic one. */
	[[nodiscard]] std::string GetRecordName(CXType Type) const;

	/** The class of a delegate type that Scan has returned. */
	[[nodiscard]] CXCursor GetDelegate(const std::string& CppName) const { return Delegates.at(CppName); }

private:
	std::optional<FType> ScanUncached(CXType Type, FRefusal& OutRefusal);
	std::optional<FType> ScanRecord(CXType Type, FRefusal& OutRefusal);
	std::optional<FType> ScanContainer(CXType Type, FType Container, FRefusal& OutRefusal);

	const std::map<std::string, std::string>& IntrinsicStructs;
	std::unordered_map<const void*, FType> Known;
	std::map<std::string, CXCursor> Delegates;
};
}
