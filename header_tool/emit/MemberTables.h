#pragma once

#include "emit/CodeWriter.h"

namespace Zht
{
/** Writes the rows, frames and thunks that go inside one Z_Tables struct. */
class FMemberTables
{
public:
	FMemberTables(FCodeWriter& InOut, FSymbols& InSymbols, std::string_view InFileId);

	/** The array Properties, for the type that Z_Owner names. */
	void WriteProperties(const FRecord& Record);

	/** The array Functions. */
	void WriteFunctions(const FRecord& Record);

	/** Writes the frame and its rows, and returns an FFunctionTable without thunks or metadata. */
	FInitializer WriteSignature(const FFunction& Function, std::string_view ReflectedName);

	/** The function that builds the signature of a delegate that no module reflects. */
	std::string GetBorrowedDelegate(std::string_view CppName);

private:
	void AddRows(const FType& Type, const FProperty* Property, std::string_view Container, FStrings& Rows);
	std::string ReferToType(const FType& Type);
	std::string WriteExtras(const FType& Type, const FProperty* Property);
	std::string WriteThunk(const FRecord& Record, const FFunction& Function);
	std::string WriteValidator(const FRecord& Record, const FFunction& Function);
	std::string WriteDefaults(const FFunction& Function);

	FCodeWriter& Out;
	FSymbols& Symbols;
	std::string_view FileId;
	int ExtrasCount = 0;
};

/** The struct that holds a function's parameters, within Z_Tables. */
std::string GetFrameName(const FFunction& Function);

/** `Name(Leading, Parameters) const`, with the types exactly as they were declared. */
std::string SpellSignature(
	const FFunction& Function, std::string_view Name, bool bNamed, std::string_view Leading = {});

/** The same for an interface event's static Execute_ function. Scope is empty or ends with "::". */
std::string SpellExecute(const FFunction& Function, std::string_view Scope);
std::string SpellResult(const FFunction& Function);
}
