#pragma once

#include "model/Model.h"
#include "scan/Clang.h"

#include <unordered_map>

namespace Zht
{
/** What the C++ definition of a class says, whether or not it is reflected. */
struct FClassFacts
{
	bool bObject = false;
	bool bNativeInterface = false;
	bool bPolymorphic = false;

	/** It tells the collector about its references itself, so its unmarked members may well be safe. */
	bool bReportsReferences = false;
	bool bReferenceHook = false;
	bool bDeclaresConstructor = false;
	bool bDeclaresDestructor = false;

	/** For a class that declares none, the one that it is given. */
	EConstructor Constructor = EConstructor::Default;
	bool bPrivateConstructor = false;

	std::vector<CXCursor> Bases;

	/** Its static ones, among which are the fields that were lightened. */
	std::vector<CXCursor> Variables;
	FStrings Methods;
};

/** Answers questions about the classes of one translation unit, and works each answer out once. */
class FClassInspector
{
public:
	/** All false for a class that is only declared. */
	const FClassFacts& Inspect(CXCursor Record);

	/** The name of an object class that a value of this type points to without the collector knowing, or nothing. */
	std::string FindHeldObject(CXType Type);

private:
	std::string FindObjectInRecord(CXType Type, CXCursor Record);
	bool IsObjectOrInterface(CXCursor Record);

	std::unordered_map<const void*, FClassFacts> Facts;
	std::unordered_map<const void*, std::string> HeldObjects;
};
}
