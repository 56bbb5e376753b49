#pragma once

#include "model/Type.h"
#include "support/Diagnostics.h"

#include <map>
#include <optional>

// What zht knows about a header, as plain data. scan/ fills it in, validate/ checks and links it, emit/ prints it.

namespace Zht
{
/** A set of the runtime's flags, by name, in the order they were added. The names must be string literals. */
class FFlags
{
public:
	/** Takes one name, or several with '|' between them. */
	void Add(std::string_view Flags);
	[[nodiscard]] bool Has(std::string_view Flag) const;
	[[nodiscard]] const std::vector<std::string_view>& GetNames() const { return Names; }

private:
	std::vector<std::string_view> Names;
};

struct FMetaDataPair
{
	std::string Key;
	std::string Value;
};

/** A specifier as one marker used it. Name has the table's spelling. */
struct FSpecifierUse
{
	std::string_view Name;
	std::string Value;
	FLocation Location;
};

/** What every reflected declaration has. */
struct FDeclaration
{
	/** The C++ name, unqualified. */
	std::string Name;
	FLocation Location;
	FFlags Flags;
	FFlags ClearedFlags;
	std::vector<FMetaDataPair> MetaData;
	std::vector<FSpecifierUse> Specifiers;

	[[nodiscard]] const FSpecifierUse* FindSpecifier(std::string_view Specifier) const;

	/** Keys are compared without regard to case, as the runtime does. */
	[[nodiscard]] const std::string* FindMetaData(std::string_view Key) const;
	void SetMetaData(std::string_view Key, std::string Value);
};

enum class EPassing
{
	Value,
	ConstReference,
	Reference,
	RValueReference
};

/** A member variable, a parameter or a return value. */
struct FProperty : FDeclaration
{
	FType Type;
	long long ArrayDim = 0; // 0 if it is not a C array.
	bool bBitField = false;
	std::string Getter;
	std::string Setter;

	EPassing Passing = EPassing::Value;
	bool bConstValue = false;
	std::string DefaultArgument;

	/** Name without the suffix _DEPRECATED. */
	[[nodiscard]] std::string GetReflectedName() const;

	/** Type as it was declared, with its const, reference or array bound. */
	[[nodiscard]] std::string Decorate(const std::string& Spelling) const;
};

struct FFunction : FDeclaration
{
	std::vector<FProperty> Parameters;
	std::optional<FProperty> Return;
	bool bVirtual = false;
	bool bPureVirtual = false;
	bool bNoexcept = false;
	bool bHasBody = false;

	/** Set by validation: a parent class or an interface has <Name>_Implementation too. */
	bool bOverridesImplementation = false;

	/** Events and RPCs: zht defines the function itself, and the user defines <Name>_Implementation. */
	[[nodiscard]] bool IsDispatched() const { return Flags.Has("FUNC_Event"); }
	[[nodiscard]] bool IsNative() const { return Flags.Has("FUNC_Native"); }
	[[nodiscard]] bool HasImplementation() const { return IsDispatched() && IsNative(); }

	/** Calls Visit with each parameter, then the return value. */
	template <class FVisit>
	void ForEachValue(const FVisit& Visit) const
	{
		for (const FProperty& Parameter : Parameters)
		{
			Visit(Parameter);
		}
		if (Return)
		{
			Visit(*Return);
		}
	}
};

/** What classes, structs, enums and delegates have. */
struct FTypeDeclaration : FDeclaration
{
	std::string CppName;
	std::string ReflectedName;
};

struct FBase
{
	std::string CppName;
	FLocation Location;
	bool bPublic = true;
	bool bVirtual = false;
	bool bPolymorphic = false;
	bool bObject = false;
	bool bPrivateConstructor = false;

	/** An object class that its members point to, if it is not an object or interface itself. */
	std::string HeldObject;
};

enum class ERecordKind
{
	Class,
	Struct,
	Interface, // The U half of the pair.
	NativeInterface // The I half.
};

enum class EConstructor
{
	Unusable, // It has constructors, but none that the runtime can call.
	Default,
	Initializer // Takes an FObjectInitializer.
};

/** A GENERATED_BODY() or one of its older forms. */
struct FGeneratedBody
{
	unsigned FirstLine = 0;
	unsigned LastLine = 0;
	bool bDeclaresConstructor = false;

	/** The access that the body must leave behind. */
	std::string_view Access;
};

/** A class, a struct or one half of an interface. */
struct FRecord : FTypeDeclaration
{
	ERecordKind Kind = ERecordKind::Class;
	FGeneratedBody Body;
	std::vector<FBase> Bases;
	std::vector<FProperty> Properties;
	std::vector<FFunction> Functions;

	/** The names of all the member functions that the header declares, reflected or not, once for each overload. */
	FStrings Methods;

	/** The other half of an interface. */
	std::string Partner;
	std::string ForwardDeclaration;

	EConstructor Constructor = EConstructor::Default;
	bool bDeclaresConstructor = false;
	bool bPrivateConstructor = false;
	bool bDeclaresDestructor = false;
	bool bPureVirtual = false;
	bool bPolymorphic = false;

	/** It declares a static AddReferencedObjects. */
	bool bReferenceHook = false;

	// Set by validation.
	const FTypeEntry* Super = nullptr;
	const FTypeEntry* Within = nullptr;
	struct FImplemented
	{
		const FTypeEntry* Interface; // The I half.
		const FTypeEntry* Through; // The direct base that brings it.
	};
	std::vector<FImplemented> Interfaces;

	/** A class that declares none is given one, so that its subclasses can pass an FObjectInitializer up. */
	[[nodiscard]] bool NeedsConstructor() const
	{
		return !bDeclaresConstructor && Constructor == EConstructor::Initializer;
	}
	[[nodiscard]] int CountMethods(std::string_view Method) const;
};

struct FEnumerator : FDeclaration
{
	/** The bits of the value. FEnum::bUnsigned says how to read them. */
	long long Value = 0;
};

struct FEnum : FTypeDeclaration
{
	std::string_view Form; // A member of the runtime's EEnumForm.
	FType Underlying;
	bool bUnsigned = false;
	std::vector<FEnumerator> Values;
};

struct FDelegate : FTypeDeclaration
{
	FFunction Signature;
};

struct FHeader
{
	std::string Path;
	std::vector<FRecord> Records;
	std::vector<FEnum> Enums;
	std::vector<FDelegate> Delegates;

	/** The signatures of the delegates that this header uses and others declare, in case no module reflects them. */
	std::vector<FDelegate> BorrowedDelegates;

	/** Types that a signature names before anything declares them. Each must be a reflected class or struct. */
	std::map<std::string, FLocation> Undeclared;

	/** The compiler rejected part of it, so what seems to be missing may only have been dropped. */
	bool bBroken = false;

	[[nodiscard]] const FRecord* FindRecord(std::string_view CppName) const;
};

/** "Sword" for "USword". A name that has none of the Prefixes before a capital stays whole. */
std::string StripPrefix(std::string_view Name, std::string_view Prefixes);

/** "game::UUsable" for "game::IUsable" and 'U'. */
std::string ReplacePrefix(std::string_view CppName, char Prefix);

/** Whether a class that is only declared is named as Unreal names objects and actors. */
bool HasObjectPrefix(std::string_view CppName);
}
