#include "validate/Context.h"

#include <algorithm>
#include <fmt/core.h>

namespace Zht
{
namespace
{
using FLineage = std::vector<const FTypeEntry*>;

void ReportMisuse(FValidationContext& Context, const FDeclaration& Member, std::string_view Specifier,
	std::string_view Problem, std::string Fix)
{
	if (const FSpecifierUse* Use = Member.FindSpecifier(Specifier))
	{
		Context.Diagnostics
			.Error("misplaced-specifier", Use->Location,
				fmt::format("'{}' cannot be {}: {}", Member.Name, Specifier, Problem))
			.Fix(std::move(Fix));
	}
}

void CheckRepNotify(FValidationContext& Context, const FSpecifierUse& Use, const FLineage& Lineage)
{
	FStrings Known;
	for (const FTypeEntry* Entry : Lineage)
	{
		for (const std::string_view Function : Split(Trim(Entry->Functions), ' '))
		{
			Known.emplace_back(Function);
		}
	}
	if (std::none_of(
			Known.begin(), Known.end(), [&](const std::string& Name) { return EqualsIgnoreCase(Name, Use.Value); }))
	{
		const std::string Closest = FindClosest(Use.Value, Known);
		Context.Diagnostics
			.Error("unknown-function", Use.Location,
				fmt::format("'{}' is not a UFUNCTION of this class{}", Use.Value,
					Closest.empty() ? "" : fmt::format("; did you mean '{}'?", Closest)))
			.Fix(fmt::format("declare UFUNCTION() void {}();", Use.Value));
	}
}

void CheckAccessor(FValidationContext& Context, const FRecord& Record, const FProperty& Property,
	std::string_view Specifier, const std::string& Method)
{
	if (!Method.empty() && Record.CountMethods(Method) == 0)
	{
		Context.Diagnostics
			.Error("unknown-function", Property.FindSpecifier(Specifier)->Location,
				fmt::format("'{}' has no member function '{}'", Record.Name, Method))
			.Fix(fmt::format("declare it, or name another with {} = Name", Specifier));
	}
	if (!Method.empty() && Property.ArrayDim > 0)
	{
		ReportMisuse(Context, Property, Specifier, "it is a C array", "use std::array or TArray");
	}
}

void CheckProperty(
	FValidationContext& Context, const FRecord& Record, const FProperty& Property, const FLineage& Lineage)
{
	for (size_t Index = 1; Index < Lineage.size(); ++Index)
	{
		if (ContainsWord(ToLower(Lineage[Index]->Properties), ToLower(Property.GetReflectedName())))
		{
			Context.Diagnostics
				.Error("duplicate-name", Property.Location,
					fmt::format(
						"'{}' hides a property of '{}', so a look-up or a saved file could not tell the two apart",
						Property.Name, Lineage[Index]->CppName))
				.Note(Lineage[Index]->Location, "the parent is here")
				.Fix("rename it, or set the parent's value in the constructor");
		}
	}
	bool bHoldsObject = false;
	Property.Type.ForEach([&](const FType& Type)
		{ bHoldsObject |= Type.Kind == ETypeKind::Object || Type.Kind == ETypeKind::Interface; });
	if (!bHoldsObject)
	{
		ReportMisuse(Context, Property, "Instanced", "it is not an object pointer or a container of them",
			"put Instanced on the pointer itself, or remove it");
	}
	if (Property.Type.Kind != ETypeKind::MulticastDelegate)
	{
		ReportMisuse(Context, Property, "BlueprintAssignable", "it is not a multicast delegate",
			"declare its type with DECLARE_DYNAMIC_MULTICAST_DELEGATE");
	}
	if (Record.Kind == ERecordKind::Struct)
	{
		for (const std::string_view Specifier : {"Replicated", "ReplicatedUsing"})
		{
			ReportMisuse(Context, Property, Specifier, "a struct is replicated as a whole",
				"move the specifier to the class's property that holds the struct");
		}
	}
	else if (const FSpecifierUse* Use = Property.FindSpecifier("ReplicatedUsing"); Use && !Context.Header.bBroken)
	{
		CheckRepNotify(Context, *Use, Lineage);
	}
	CheckAccessor(Context, Record, Property, "Getter", Property.Getter);
	CheckAccessor(Context, Record, Property, "Setter", Property.Setter);
}

void CheckDispatched(FValidationContext& Context, const FRecord& Record, const FFunction& Function)
{
	const bool bRemote = Function.Flags.Has("FUNC_Net");
	const auto Report = [&](const FLocation& Location, std::string_view Problem, std::string Fix)
	{
		Context.Diagnostics
			.Error(bRemote ? "invalid-rpc" : "invalid-event", Location,
				fmt::format("the {} '{}' {}", bRemote ? "remote call" : "event", Function.Name, Problem))
			.Fix(std::move(Fix));
	};
	if (Function.Flags.Has("FUNC_Static"))
	{
		Report(Function.Location, "is static, so it has no object to go to", "remove the static");
	}
	if (Function.bHasBody || Function.bPureVirtual)
	{
		Report(Function.Location, "has a body or is pure, but zht defines it",
			Function.IsNative()
				? fmt::format("end the declaration with ';' and define {}_Implementation", Function.Name)
				: "end the declaration with ';', or use BlueprintNativeEvent");
	}
	if (Function.Return && (bRemote || Function.Return->Passing != EPassing::Value))
	{
		Report(Function.Location,
			bRemote ? "returns a value, but nothing comes back" : "returns a reference, which would outlive its value",
			bRemote ? "return void, and answer with another remote call" : "return by value");
	}
	if (bRemote && Record.Kind == ERecordKind::NativeInterface)
	{
		Report(Function.Location, "is in an interface, which has no connection",
			"declare it in the class that implements the interface");
	}

	// GENERATED_BODY() declares functions with this signature, before the class has declared its own types.
	const bool bDeclaredInBody = Record.Kind == ERecordKind::NativeInterface
		|| (Function.IsNative() && Record.CountMethods(Function.Name + "_Implementation") == 0)
		|| (Function.Flags.Has("FUNC_NetValidate") && Record.CountMethods(Function.Name + "_Validate") == 0);
	Function.ForEachValue(
		[&](const FProperty& Value)
		{
			if (bRemote && Value.Passing == EPassing::Reference && Value.Name != "ReturnValue")
			{
				Report(Value.Location, fmt::format("has the out parameter '{}', but nothing comes back", Value.Name),
					"pass it by value or by const reference");
			}
			Value.Type.ForEach(
				[&](const FType& Type)
				{
					if (bDeclaredInBody && Type.Target.starts_with(Record.CppName + "::"))
					{
						Report(Value.Location,
							fmt::format("uses '{}', which is not yet declared at GENERATED_BODY()", Type.Target),
							Record.Kind == ERecordKind::Class ? "declare its _Implementation and any _Validate "
																"yourself, or move the type out of the class"
															  : "move the type out of the interface");
					}
				});
		});
}

void CheckFunction(FValidationContext& Context, const FRecord& Record, const FFunction& Function)
{
	if (Function.IsDispatched())
	{
		CheckDispatched(Context, Record, Function);
	}
	if (!Function.Flags.Has("FUNC_Net"))
	{
		for (const std::string_view Specifier : {"Reliable", "Unreliable", "WithValidation"})
		{
			ReportMisuse(Context, Function, Specifier, "it is not a remote call", "add Server, Client or NetMulticast");
		}
	}
	if (const FSpecifierUse* Use = Function.FindSpecifier("CustomThunk");
		Use && Record.CountMethods("exec" + Function.Name) == 0)
	{
		Context.Diagnostics
			.Error("unknown-function", Use->Location,
				fmt::format("'{}' has no member function 'exec{}'", Record.Name, Function.Name))
			.Fix(fmt::format("add DECLARE_FUNCTION(exec{}), or remove CustomThunk", Function.Name));
	}
}

/** Reports the members that this kind of record cannot have, and drops them. */
void CheckMemberKinds(FValidationContext& Context, FRecord& Record)
{
	const auto Refuse = [&](auto& Members, std::string_view Problem, std::string_view Fix)
	{
		for (const FDeclaration& Member : Members)
		{
			Context.Diagnostics
				.Error("misplaced-member", Member.Location,
					fmt::format("'{}' cannot be reflected here: {}", Member.Name, Problem))
				.Fix(std::string(Fix));
		}
		Members.clear();
	};
	if (Record.Kind == ERecordKind::Struct)
	{
		Refuse(Record.Functions, "a struct has no reflected functions",
			"remove the UFUNCTION, or make it a static function of a UCLASS");
	}
	else if (Record.Kind == ERecordKind::Interface)
	{
		Refuse(Record.Functions, "the U class of an interface has no members", "move it to the I class");
	}
	if (Record.Kind == ERecordKind::Interface || !Record.Partner.empty())
	{
		Refuse(
			Record.Properties, "an interface has no properties", "move it to the classes that implement the interface");
	}
}
}

void ValidateMembers(FValidationContext& Context, FRecord& Record)
{
	CheckMemberKinds(Context, Record);
	FLineage Lineage = Context.GetLineage(Context.Find(Record.CppName));
	FNameChecker PropertyNames(Context.Diagnostics);
	for (FProperty& Property : Record.Properties)
	{
		ResolveTypes(Context, Property);
		PropertyNames.Add(Property.GetReflectedName(), Property.Location, "rename one of the properties");
		CheckProperty(Context, Record, Property, Lineage);
		Record.Flags.Add(Record.Kind == ERecordKind::Class && Property.Flags.Has("CPF_Config") ? "CLASS_Config" : "");
	}

	for (const FRecord::FImplemented& Implemented : Record.Interfaces)
	{
		Lineage.push_back(Implemented.Interface);
	}
	FNameChecker FunctionNames(Context.Diagnostics);
	for (FFunction& Function : Record.Functions)
	{
		ResolveSignature(Context, Function);
		FunctionNames.Add(Function.Name, Function.Location,
			"rename one of the functions; only one of a set of overloads can be a UFUNCTION");
		CheckFunction(Context, Record, Function);
		for (size_t Index = 1; Index < Lineage.size() && Function.HasImplementation(); ++Index)
		{
			Function.bOverridesImplementation |=
				ContainsWord(Lineage[Index]->Functions, Function.Name + "_Implementation");
		}
	}
}
}
