#include "validate/Context.h"

#include <algorithm>
#include <fmt/core.h>

namespace Zht
{
namespace
{
void AddInterface(FValidationContext& Context, FRecord& Record, const FTypeEntry* Direct)
{
	for (const FTypeEntry* Interface : Context.GetLineage(Direct))
	{
		const auto IsSame = [Interface](const FRecord::FImplemented& Other) { return Other.Interface == Interface; };
		if (Interface->Kind == EEntryKind::NativeInterface
			&& std::none_of(Record.Interfaces.begin(), Record.Interfaces.end(), IsSame))
		{
			Record.Interfaces.push_back({Interface, Direct});
		}
	}
}

/** The runtime takes an object's address for that of each of its reflected bases. */
void CheckParentLayout(FValidationContext& Context, const FRecord& Record, const FBase& Base)
{
	const auto Report = [&](std::string_view Cause, std::string Fix)
	{
		Context.Diagnostics
			.Error("base-offset", Base.Location,
				fmt::format("'{}' {}, so it may not be at the start of '{}' and reflection would read the wrong bytes",
					Base.CppName, Cause, Record.Name))
			.Fix(std::move(Fix));
	};
	if (&Base != Record.Bases.data())
	{
		Report("is not the first base",
			Record.Super ? "inherit from one reflected type only"
						 : "put it first; interfaces and other bases may follow");
	}
	else if (Base.bVirtual)
	{
		Report("is a virtual base", "remove the virtual");
	}
	else if (Record.bPolymorphic && !Base.bPolymorphic)
	{
		Report("has no virtual functions while the type that inherits it has",
			fmt::format("give '{}' a virtual destructor", Base.CppName));
	}
	else if (!Base.bPublic)
	{
		Context.Diagnostics
			.Error("invalid-base", Base.Location,
				fmt::format("'{}' is not a public base, so casts to it cannot work", Base.CppName))
			.Fix(fmt::format("write public {}", Base.CppName));
	}
}

void CheckBases(FValidationContext& Context, FRecord& Record)
{
	const bool bStruct = Record.Kind == ERecordKind::Struct;
	bool bReported = Context.Header.bBroken;
	for (const FBase& Base : Record.Bases)
	{
		const FTypeEntry* Entry = Context.Find(Base.CppName);
		const bool bInterface = Entry && Entry->Kind == EEntryKind::NativeInterface;
		const auto Report = [&](std::string_view Problem, std::string Fix)
		{
			Context.Diagnostics
				.Error("invalid-base", Base.Location,
					fmt::format("'{}' cannot inherit '{}', {}", Record.Name, Base.CppName, Problem))
				.Fix(std::move(Fix));
			bReported = true;
		};
		if (bInterface && Record.Kind == ERecordKind::Class)
		{
			AddInterface(Context, Record, Entry);
		}
		else if (bStruct && (Base.bObject || bInterface))
		{
			Report("since a struct is not an object", "use UCLASS in place of USTRUCT");
		}
		else if (!Entry && Base.bObject)
		{
			Report("which is an object class but is not reflected",
				"put UCLASS() before it; if it is there, add the module that has it to DEPENDS");
		}
		else if (Record.Kind == ERecordKind::Class && Entry
			&& (Entry->Kind == EEntryKind::Interface || Entry->CppName == "UInterface"))
		{
			Report("which is the U class of an interface",
				"inherit an object class and the I class, or mark this one with UINTERFACE");
		}
		else if (Entry && (bStruct ? Entry->Kind == EEntryKind::Struct : Base.bObject))
		{
			CheckParentLayout(Context, Record, Base);
			Record.Super = Record.Super ? Record.Super : Entry;
		}
		else if (!Base.HeldObject.empty())
		{
			Context.Diagnostics
				.Warning("untracked-pointer", Base.Location,
					fmt::format(
						"the base '{}' points to a '{}' that is hidden from the garbage collector and may dangle",
						Base.CppName, Base.HeldObject))
				.Fix("move the pointer to a UPROPERTY() of a reflected type, or make it a TWeakObjectPtr or "
					 "TStrongObjectPtr");
		}
	}
	const bool bInterface = Record.Kind == ERecordKind::Interface;
	const bool bFits = Record.Super
		&& (!bInterface || Record.Super->Kind == EEntryKind::Interface || Record.Super->CppName == "UInterface");
	if (!bStruct && !bFits && !bReported)
	{
		Context.Diagnostics
			.Error("invalid-base", Record.Location,
				fmt::format("'{}' does not inherit {}", Record.Name, bInterface ? "UInterface" : "UObject"))
			.Fix(bInterface ? "make UInterface or another interface's U class its first base"
							: "make UObject or one of its subclasses its first base, or use USTRUCT");
	}
}

void CheckConstruction(FValidationContext& Context, const FRecord& Record)
{
	const bool bStruct = Record.Kind == ERecordKind::Struct;
	if (Record.bPureVirtual && !bStruct && !Record.Flags.Has("CLASS_Abstract") && !Context.Header.bBroken)
	{
		Context.Diagnostics
			.Error("abstract-class", Record.Location,
				fmt::format("'{}' has pure virtual functions, so no object of it can be made", Record.Name))
			.Fix("override them all, or write UCLASS(Abstract)");
	}
	if (!Record.bPureVirtual && Record.bDeclaresConstructor
		&& (Record.Constructor == EConstructor::Unusable || (bStruct && Record.bPrivateConstructor)))
	{
		Context.Diagnostics
			.Error("missing-constructor", Record.Location,
				fmt::format("'{}' has no constructor that reflection can call", Record.Name))
			.Fix(bStruct ? "add a public one without parameters"
						 : "add one without parameters, or one that takes const FObjectInitializer&");
	}
	if (!bStruct && !Record.bDeclaresConstructor && Record.Super
		&& (Record.Bases[0].bPrivateConstructor || Record.Constructor == EConstructor::Unusable))
	{
		Context.Diagnostics
			.Error("missing-constructor", Record.Location,
				fmt::format("'{}' cannot be constructed, because the constructor of '{}' is private or needs arguments",
					Record.Name, Record.Bases[0].CppName))
			.Fix("GENERATED_BODY() leaves a class private: put public: before that constructor, or call it from one of "
				 "this class");
	}
}

void ResolveWithin(FValidationContext& Context, FRecord& Record, const FSpecifierUse& Within)
{
	// As C++ would look it up: in each enclosing scope, from the inside out.
	for (std::string_view Scope = Record.CppName; !Record.Within && !Scope.empty();)
	{
		Scope.remove_suffix(Unqualified(Scope).size());
		const std::string Name =
			Within.Value.starts_with("::") ? Within.Value.substr(2) : std::string(Scope) + Within.Value;
		const std::string Prefixed = std::string(Name).insert(Name.size() - Unqualified(Name).size(), "U");
		for (const std::string& Candidate : {Name, Prefixed, ReplacePrefix(Prefixed, 'A')})
		{
			const FTypeEntry* Entry = Record.Within ? nullptr : Context.Find(Candidate);
			Record.Within = Entry && Entry->Kind == EEntryKind::Class ? Entry : Record.Within;
		}
		Scope.remove_suffix(std::min<size_t>(Scope.size(), 2));
	}
	if (!Record.Within)
	{
		Context.Diagnostics
			.Error("unreflected-type", Within.Location,
				fmt::format("Within names '{}', which is not a reflected class", Within.Value))
			.Fix("check its spelling, or add its module to DEPENDS");
	}
}

void PairInterface(FValidationContext& Context, FRecord& Record)
{
	const bool bNative = Record.Kind == ERecordKind::NativeInterface;
	const std::string Expected = ReplacePrefix(Record.CppName, bNative ? 'U' : 'I');
	const FRecord* Partner = Context.Header.FindRecord(Expected);
	if (Partner && Record.Name[0] == (bNative ? 'I' : 'U')
		&& Partner->Kind == (bNative ? ERecordKind::Interface : ERecordKind::NativeInterface))
	{
		Record.Partner = Expected;
	}
	else if (bNative && !Context.Header.bBroken)
	{
		Context.Diagnostics
			.Error(
				"missing-marker", Record.Location, fmt::format("'{}' has GENERATED_BODY() but no marker", Record.Name))
			.Fix(
				fmt::format("declare UINTERFACE() class {} : public UInterface in this header", Unqualified(Expected)));
	}
	else if (!Context.Header.bBroken)
	{
		Context.Diagnostics
			.Error("incomplete-interface", Record.Location,
				fmt::format("'{}' is one half of an interface, and the other is missing", Record.Name))
			.Fix("an interface is a pair in one header: UINTERFACE() class UName, and class IName with its own "
				 "GENERATED_BODY()");
	}
}

/** The runtime knows an interface's parent from the U class, and C++ from the I class. */
void CheckInterfaceParent(FValidationContext& Context, FRecord& Record)
{
	for (const FBase& Base : Record.Bases)
	{
		const FTypeEntry* Entry = Context.Find(Base.CppName);
		if (Entry && Entry->Kind == EEntryKind::NativeInterface && &Base == Record.Bases.data())
		{
			Record.Super = Entry;
		}
		else if (Entry || Base.bObject)
		{
			Context.Diagnostics
				.Error("invalid-base", Base.Location,
					fmt::format("the interface '{}' cannot inherit '{}' here", Record.Name, Base.CppName))
				.Fix("its only reflected base can be one other interface, which comes first");
		}
	}
	const FRecord& Partner = *Context.Header.FindRecord(Record.Partner);
	const std::string Expected = Record.Super ? ReplacePrefix(Record.Super->CppName, 'U') : "UInterface";
	const FTypeEntry* Actual = Partner.Bases.empty() ? nullptr : Context.Find(Partner.Bases[0].CppName);
	if (Actual && Actual->CppName != Expected
		&& (Actual->Kind == EEntryKind::Interface || Actual->CppName == "UInterface"))
	{
		Context.Diagnostics
			.Error("invalid-base", Record.Location,
				fmt::format("'{}' and '{}' have different parents, so casts would disagree with C++", Record.Name,
					Partner.Name))
			.Fix("let the U class inherit the parent's U class, and the I class its I class");
	}
}
}

void ValidateInheritance(FValidationContext& Context, FRecord& Record)
{
	if (Record.Kind == ERecordKind::Interface || Record.Kind == ERecordKind::NativeInterface)
	{
		PairInterface(Context, Record);
	}
	if (Record.Kind == ERecordKind::NativeInterface)
	{
		if (!Record.Partner.empty())
		{
			CheckInterfaceParent(Context, Record);
		}
		return;
	}
	Record.Flags.Add(Record.Kind == ERecordKind::Interface ? "CLASS_Interface|CLASS_Abstract" : "");
	CheckBases(Context, Record);
	CheckConstruction(Context, Record);
	if (const FSpecifierUse* Within = Record.FindSpecifier("Within"))
	{
		ResolveWithin(Context, Record, *Within);
	}
}
}
