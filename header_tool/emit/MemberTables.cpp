#include "emit/MemberTables.h"

namespace Zht
{
namespace
{
/** UClass* is a class property to the runtime, like TSubclassOf<UObject>. */
bool PointsToClass(const FType& Type)
{
	return Type.Kind == ETypeKind::Object && Type.Target == "UClass";
}

bool IsUnknownClass(const FType& Type)
{
	return Type.IsPointer() && !Type.Entry;
}

std::string_view GetWrapperFlag(const FType& Type)
{
	return !Type.IsPointer() || Type.Name.empty() ? ""
		: Type.Name == "TObjectPtr"               ? "CPF_TObjectPtr"
												  : "CPF_UObjectWrapper";
}

/** The call of Method with the arguments in the frame P. */
std::string SpellCall(const FRecord& Record, const FFunction& Function, const std::string& Method)
{
	FStrings Arguments;
	FStrings Types;
	for (const FProperty& Parameter : Function.Parameters)
	{
		Arguments.push_back(Parameter.Passing == EPassing::RValueReference
				? fmt::format("MoveTemp(P.{})", Parameter.Name)
				: "P." + Parameter.Name);
		Types.push_back(Parameter.Decorate(Parameter.Type.Code()));
	}
	const bool bStatic = Function.Flags.Has("FUNC_Static");
	const std::string_view Const = Function.Flags.Has("FUNC_Const") ? " const" : "";
	const std::string Object = Record.Kind == ERecordKind::NativeInterface
		? fmt::format("static_cast<Z_Owner*>(Context->GetInterfaceAddress(::{}::StaticClass()))", Record.Partner)
		: "static_cast<Z_Owner*>(Context)";
	if (Record.CountMethods(Method) < 2)
	{
		return fmt::format("{}{}({})", bStatic ? "Z_Owner::" : Object + "->", Method, Join(Arguments, ", "));
	}
	// The frame's members are all lvalues, which might suit another overload better.
	const std::string Pointer =
		fmt::format("static_cast<auto ({}*)({}){} -> {}>(&Z_Owner::{})", bStatic ? "" : "Z_Owner::", Join(Types, ", "),
			Const, Method.ends_with("_Validate") && Method != Function.Name ? "bool" : SpellResult(Function), Method);
	return fmt::format("({}{})({})", bStatic ? "" : Object + "->*", Pointer, Join(Arguments, ", "));
}
}

std::string GetFrameName(const FFunction& Function)
{
	return Function.Name + "_Frame";
}

std::string SpellResult(const FFunction& Function)
{
	return Function.Return ? Function.Return->Decorate(Function.Return->Type.Code()) : "void";
}

std::string SpellSignature(const FFunction& Function, std::string_view Name, bool bNamed, std::string_view Leading)
{
	FStrings Parameters(Leading.empty() ? 0 : 1, std::string(Leading));
	for (const FProperty& Parameter : Function.Parameters)
	{
		const std::string Type =
			Parameter.Passing == EPassing::Value ? Parameter.Type.Code() : Parameter.Decorate(Parameter.Type.Code());
		Parameters.push_back(bNamed ? fmt::format("{} {}", Type, Parameter.Name) : Type);
	}
	return fmt::format(
		"{}({}){}", Name, Join(Parameters, ", "), Leading.empty() && Function.Flags.Has("FUNC_Const") ? " const" : "");
}

std::string SpellExecute(const FFunction& Function, std::string_view Scope)
{
	return SpellSignature(Function, fmt::format("{}Execute_{}", Scope, Function.Name), true,
		Function.Flags.Has("FUNC_Const") ? "const UObject* Z_Object" : "UObject* Z_Object");
}

FMemberTables::FMemberTables(FCodeWriter& InOut, FSymbols& InSymbols, std::string_view InFileId)
	: Out(InOut)
	, Symbols(InSymbols)
	, FileId(InFileId)
{
}

std::string FMemberTables::GetBorrowedDelegate(std::string_view CppName)
{
	return Symbols.Local("UFunction", fmt::format("Z_Construct_UDelegateFunction_{}_{}", FileId, Mangle(CppName)));
}

std::string FMemberTables::ReferToType(const FType& Type)
{
	if (Type.IsStdContainer())
	{
		return fmt::format("&ZC::TContainerOps<{}>::Table", Type.Code());
	}
	if (PointsToClass(Type))
	{
		return Symbols.Refer(EEntryKind::Class, "UObject", IntrinsicModule);
	}
	return Type.Entry ? Symbols.Refer(*Type.Entry) : Type.IsDelegate() ? GetBorrowedDelegate(Type.Target) : "";
}

std::string FMemberTables::WriteExtras(const FType& Type, const FProperty* Property)
{
	FInitializer Extras;
	if (Property && Property->bBitField)
	{
		const bool bSigned = Type.Kind >= ETypeKind::Int8 && Type.Kind <= ETypeKind::Int64;
		Out.Line(
			"ZC_RUNS_ON_RAW_MEMORY static void SetBit_{0}(void* Owner) {{ static_cast<Z_Owner*>(Owner)->{0} = {1}; }}",
			Property->Name, bSigned ? -1 : 1);
		Extras.Set("SetBit", "SetBit_" + Property->Name);
	}
	if (IsUnknownClass(Type))
	{
		Extras.Set("ClassName",
			QuoteString(Type.Kind == ETypeKind::Interface ? ReplacePrefix(Type.Target, 'U') : Type.Target));
	}
	if (const FSpecifierUse* Notify = Property ? Property->FindSpecifier("ReplicatedUsing") : nullptr)
	{
		Extras.Set("RepNotify", QuoteString(Notify->Value));
	}
	const std::string ValueType = Property && Property->bBitField ? "bool" : Type.Code();
	if (Property && !Property->Getter.empty())
	{
		Out.Line("static void Get_{}(const void* Owner, void* Value) {{ *static_cast<{}*>(Value) = "
				 "const_cast<Z_Owner*>(static_cast<const Z_Owner*>(Owner))->{}(); }}",
			Property->Name, ValueType, Property->Getter);
		Extras.Set("Getter", "Get_" + Property->Name);
	}
	if (Property && !Property->Setter.empty())
	{
		Out.Line("static void Set_{}(void* Owner, const void* Value) {{ "
				 "static_cast<Z_Owner*>(Owner)->{}(*static_cast<{} const*>(Value)); }}",
			Property->Name, Property->Setter, ValueType);
		Extras.Set("Setter", "Set_" + Property->Name);
	}
	if (Extras.IsEmpty())
	{
		return {};
	}
	Out.Line("static constexpr ZC::FPropertyExtras Extras{}{};", ++ExtrasCount, Extras.OnOneLine());
	return fmt::format("&Extras{}", ExtrasCount);
}

void FMemberTables::AddRows(const FType& Type, const FProperty* Property, std::string_view Container, FStrings& Rows)
{
	const bool bBitField = Property && Property->bBitField;
	FFlags Flags = Property ? Property->Flags : FFlags();
	Flags.Add(GetWrapperFlag(Type));

	FInitializer Row;
	Row.Set("Name", Property ? QuoteString(Property->GetReflectedName()) : "");
	Row.Set("Kind",
		fmt::format("Z_Kind::{}",
			GetKindName(bBitField         ? ETypeKind::Bool
					: PointsToClass(Type) ? ETypeKind::Class
										  : Type.Kind)));
	Row.Set("Offset", Property && !bBitField ? fmt::format("offsetof({}, {})", Container, Property->Name) : "");
	Row.Set("ArrayDim", Property && Property->ArrayDim > 1 ? std::to_string(Property->ArrayDim) : "");
	Row.Set("Flags", SpellFlags(Flags)).Set("Type", ReferToType(Type)).Set("Extras", WriteExtras(Type, Property));
	Row.Set("MetaData", Property ? SpellMetaData(Property->MetaData) : "");
	Rows.push_back(Row.OnOneLine());
	for (const FType& Inner : Type.Inner)
	{
		AddRows(Inner, nullptr, {}, Rows);
	}
}

void FMemberTables::WriteProperties(const FRecord& Record)
{
	FStrings Rows;
	for (const FProperty& Property : Record.Properties)
	{
		Out.Line("static_assert(__is_same(decltype(Z_Owner::{}), {}), Z_TYPE_MISMATCH);", Property.Name,
			Property.Decorate(Property.Type.Code()));
		AddRows(Property.Type, &Property, "Z_Owner", Rows);
	}
	Out.WriteArray("static constexpr ZC::FPropertyTable Properties[]", Rows);
}

FInitializer FMemberTables::WriteSignature(const FFunction& Function, std::string_view ReflectedName)
{
	const std::string Frame = GetFrameName(Function);
	FStrings Rows;
	if (Function.Return || !Function.Parameters.empty())
	{
		Out.Line("struct {}", Frame);
		Out.Open();
		Function.ForEachValue([&](const FProperty& Value) { Out.Line("{} {};", Value.Type.Code(), Value.Name); });
		Out.Close(";");
		Function.ForEachValue([&](const FProperty& Value) { AddRows(Value.Type, &Value, Frame, Rows); });
		Out.WriteArray(fmt::format("static constexpr ZC::FPropertyTable {}_Parameters[]", Function.Name), Rows);
	}
	FInitializer Table;
	Table.Set("Name", QuoteString(ReflectedName)).Set("Flags", SpellFlags(Function.Flags));
	Table.Set("Parameters", Rows.empty() ? "" : Function.Name + "_Parameters");
	return Table;
}

std::string FMemberTables::WriteThunk(const FRecord& Record, const FFunction& Function)
{
	if (Function.FindSpecifier("CustomThunk") || !Function.IsNative())
	{
		return Function.IsNative() ? "&Z_Owner::exec" + Function.Name : "";
	}
	const bool bFrame = Function.Return || !Function.Parameters.empty();
	Out.Line("static void exec{}(UObject*{}, FFrame&{}, void*)", Function.Name,
		Function.Flags.Has("FUNC_Static") ? "" : " Context", bFrame ? " Stack" : "");
	Out.Open();
	if (bFrame)
	{
		Out.Line("auto& P = *reinterpret_cast<{}*>(Stack.Locals);", GetFrameName(Function));
	}
	Out.Line("{}{};", Function.Return ? "P.ReturnValue = " : "",
		SpellCall(Record, Function, Function.Name + (Function.IsDispatched() ? "_Implementation" : "")));
	Out.Close();
	return "exec" + Function.Name;
}

std::string FMemberTables::WriteValidator(const FRecord& Record, const FFunction& Function)
{
	if (!Function.Flags.Has("FUNC_NetValidate"))
	{
		return {};
	}
	Out.Line(
		"static bool {}_Check(UObject* Context, void*{})", Function.Name, Function.Parameters.empty() ? "" : " Frame");
	Out.Open();
	if (!Function.Parameters.empty())
	{
		Out.Line("auto& P = *static_cast<{}*>(Frame);", GetFrameName(Function));
	}
	Out.Line("return {};", SpellCall(Record, Function, Function.Name + "_Validate"));
	Out.Close();
	return Function.Name + "_Check";
}

std::string FMemberTables::WriteDefaults(const FFunction& Function)
{
	if (!Function.Flags.Has("FUNC_HasDefaults"))
	{
		return {};
	}
	// Z_Tables is nested in the class, so each expression means here what it meant where it was written.
	Out.Line("static void {}_Defaults(void* Z_Frame)", Function.Name);
	Out.Open();
	for (const FProperty& Parameter : Function.Parameters)
	{
		if (!Parameter.DefaultArgument.empty())
		{
			Out.Line("{} Z_{} = {};", Parameter.Type.Code(), Parameter.Name, Parameter.DefaultArgument);
			Out.Line("static_cast<{0}*>(Z_Frame)->{1} = MoveTemp(Z_{1});", GetFrameName(Function), Parameter.Name);
		}
	}
	Out.Close();
	return Function.Name + "_Defaults";
}

void FMemberTables::WriteFunctions(const FRecord& Record)
{
	FStrings Rows;
	for (const FFunction& Function : Record.Functions)
	{
		FInitializer Row = WriteSignature(Function, Function.Name);
		Row.Set("Thunk", WriteThunk(Record, Function));
		Row.Set("Validate", WriteValidator(Record, Function));
		Row.Set("SetDefaults", WriteDefaults(Function));
		Rows.push_back(Row.Set("MetaData", SpellMetaData(Function.MetaData)).OnOneLine());
	}
	Out.WriteArray("static constexpr ZC::FFunctionTable Functions[]", Rows);
}
}
