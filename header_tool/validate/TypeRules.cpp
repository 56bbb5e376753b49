#include "validate/Context.h"

#include <fmt/core.h>

namespace Zht
{
namespace
{
void ReportUnreflected(FValidationContext& Context, const FProperty& Value, const FType& Type, std::string_view Marker)
{
	Context.Diagnostics
		.Error("unreflected-type", Value.Location,
			fmt::format("'{}' cannot be reflected, because '{}' is not", Value.Name, Type.Target))
		.Fix(fmt::format("put {}() before '{}'; if it is there, add the module that has it to DEPENDS", Marker,
			Unqualified(Type.Target)));
}

void ReportWrongTarget(
	FValidationContext& Context, const FProperty& Value, const FType& Type, std::string_view Problem, std::string Fix)
{
	Context.Diagnostics
		.Error("unsupported-type", Value.Location,
			fmt::format("'{}' cannot be reflected: '{}' {}", Value.Name, Type.Display(), Problem))
		.Fix(std::move(Fix));
}

void ResolvePointer(FValidationContext& Context, const FProperty& Value, FType& Type)
{
	const bool bWantsInterface = Type.Kind == ETypeKind::Interface;
	const bool bIsInterface = Type.Entry && Type.Entry->Kind == EEntryKind::NativeInterface;
	if (!Type.Entry && !Type.bTargetDefined && (bWantsInterface || HasObjectPrefix(Type.Target)))
	{
		Context.Diagnostics
			.Warning("unknown-class", Value.Location,
				fmt::format("no known module defines '{}', so '{}' will look for it by name at run time", Type.Target,
					Value.Name))
			.Fix("check its spelling, or add its module to DEPENDS; if it is meant, say so with // zht: "
				 "allow(unknown-class)");
	}
	else if (!Type.Entry)
	{
		ReportUnreflected(Context, Value, Type, bWantsInterface ? "GENERATED_BODY() and a UINTERFACE" : "UCLASS");
	}
	else if (Type.Entry->Kind == EEntryKind::Struct || Type.Entry->Kind == EEntryKind::Delegate)
	{
		ReportWrongTarget(
			Context, Value, Type, "points to a value that is not an object", "hold it by value or in a TOptional");
	}
	else if (bWantsInterface != bIsInterface)
	{
		ReportWrongTarget(Context, Value, Type,
			bIsInterface ? "points to an interface, which does not say where its object is"
						 : "does not name the I class of an interface",
			bIsInterface ? fmt::format("use TScriptInterface<{}>", Type.Target)
						 : "name the I class, or use TObjectPtr");
	}
	else if (bIsInterface)
	{
		Type.Entry = Context.Find(ReplacePrefix(Type.Target, 'U'));
	}
}

void ResolveType(FValidationContext& Context, const FProperty& Value, FType& Type)
{
	for (FType& Inner : Type.Inner)
	{
		ResolveType(Context, Value, Inner);
	}
	if (Type.Target.empty())
	{
		return;
	}
	Type.Entry = Context.Find(Type.Target);
	if (!Type.Entry && Context.Header.Undeclared.contains(Type.Target))
	{
		return; // It has been reported.
	}
	if (Type.IsPointer())
	{
		ResolvePointer(Context, Value, Type);
	}
	else if (Type.Kind == ETypeKind::Struct && Type.Entry && Type.Entry->Kind == EEntryKind::Delegate)
	{
		ReportWrongTarget(
			Context, Value, Type, "is a delegate that is only declared here", "include the header that defines it");
	}
	else if (Type.Kind == ETypeKind::Struct && Type.Entry && Type.Entry->Kind != EEntryKind::Struct)
	{
		ReportWrongTarget(Context, Value, Type, "is an object class, and objects are never held by value",
			fmt::format("use TObjectPtr<{}>", Type.Target));
	}
	else if (!Type.Entry && !Type.IsDelegate())
	{
		ReportUnreflected(Context, Value, Type, Type.Kind == ETypeKind::Struct ? "USTRUCT" : "UENUM");
	}
}
}

void ResolveTypes(FValidationContext& Context, FProperty& Value)
{
	ResolveType(Context, Value, Value.Type);
}

void ResolveSignature(FValidationContext& Context, FFunction& Function)
{
	FNameChecker Names(Context.Diagnostics);
	if (Function.Return)
	{
		ResolveTypes(Context, *Function.Return);
		Names.Add(Function.Return->Name, Function.Return->Location, "");
	}
	for (FProperty& Parameter : Function.Parameters)
	{
		ResolveTypes(Context, Parameter);
		Names.Add(Parameter.Name, Parameter.Location, "rename the parameter; the result is always called ReturnValue");
	}
}
}
