#include "emit/Emit.h"
#include "emit/MemberTables.h"

namespace Zht
{
namespace
{
class FFragmentEmitter
{
public:
	FFragmentEmitter(const FHeader& InHeader, std::string_view Module, std::string_view InFileId)
		: Header(InHeader)
		, FileId(InFileId)
		, Symbols(Module)
	{
	}

	std::string Emit()
	{
		for (const FEnum& Enum : Header.Enums)
		{
			WriteEnum(Enum);
		}
		for (const FDelegate& Delegate : Header.Delegates)
		{
			WriteDelegate(Delegate, Symbols.Construct(EEntryKind::Delegate, Delegate.CppName, Symbols.Module));
		}
		for (const FDelegate& Delegate : Header.BorrowedDelegates)
		{
			WriteDelegate(Delegate, FMemberTables(Out, Symbols, FileId).GetBorrowedDelegate(Delegate.CppName));
		}
		for (const FRecord& Record : Header.Records)
		{
			if (Record.Kind == ERecordKind::Struct)
			{
				WriteStruct(Record);
			}
			else if (Record.Kind != ERecordKind::NativeInterface)
			{
				WriteClass(Record);
			}
		}

		FCodeWriter File;
		File.Line("{}\n#include \"{}\"", GeneratedBanner, Header.Path);
		for (const std::string& Include : Includes)
		{
			File.Line("#include {}", Include);
		}
		File.WriteLine();
		Symbols.WriteDeclarations(File);
		return File.Text + Out.Text + Checks.Text;
	}

private:
	/** A check that only the real compiler can make, reported at the user's own line. */
	void WriteCheck(const FLocation& Location, std::string_view Condition, std::string_view Message)
	{
		Checks.Line("#line {} {}\nstatic_assert({}, {});", Location.Line, QuoteString(Location.File), Condition,
			QuoteString(Message));
	}

	void NoteNeeds(const FProperty& Value)
	{
		Value.Type.ForEach(
			[&](const FType& Type)
			{
				// The struct of a parameter or an element may be only declared, but generated code constructs one.
				if (Type.Kind == ETypeKind::Struct && !Type.Entry->Location.File.empty()
					&& Type.Entry->Location.File != Header.Path)
				{
					Includes.insert('"' + Type.Entry->Location.File + '"');
				}
				const FType* Key = Type.Name == "TSet" || Type.Name == "TMap" ? Type.Inner.data() : nullptr;
				if (Key
					&& (Key->Kind == ETypeKind::Struct || Key->Kind == ETypeKind::Text || Key->IsContainer()
						|| Key->IsDelegate()))
				{
					WriteCheck(Value.Location, fmt::format("ZC::CHashableKey<{}>", Key->Code()),
						fmt::format(
							"'{}' has keys of type '{}', which needs GetTypeHash and operator== [unhashable-key]",
							Value.Name, Key->Display()));
				}
			});
	}

	void NoteNeeds(const FFunction& Function)
	{
		Function.ForEachValue([this](const FProperty& Value) { NoteNeeds(Value); });
	}

	FInitializer StartTable(const FTypeDeclaration& Type, std::string_view Slot)
	{
		FInitializer Table;
		Table.Set("Slot", Slot).Set("Name", QuoteString(Type.ReflectedName)).Set("CppName", QuoteString(Type.CppName));
		return Table.Set("Package", Symbols.Package());
	}

	void WriteEnum(const FEnum& Enum)
	{
		const std::string Name = Mangle(Enum.CppName);
		FStrings Rows;
		for (const FEnumerator& Value : Enum.Values)
		{
			const std::string MetaData = SpellMetaData(Value.MetaData);
			Rows.push_back(fmt::format("{{\"{0}\", static_cast<int64>(::{1}::{0}){2}{3}}}", Value.Name, Enum.CppName,
				MetaData.empty() ? "" : ", ", MetaData));
		}
		Out.Line("\nstatic UEnum* Z_Enum_{};", Name);
		Out.WriteArray(fmt::format("static constexpr ZC::FEnumeratorTable Z_Values_{}[]", Name), Rows);
		StartTable(Enum, "&Z_Enum_" + Name)
			.Set("Form", fmt::format("ZC::EEnumForm::{}", Enum.Form))
			.Set("Flags", SpellFlags(Enum.Flags))
			.Set("Values", Rows.empty() ? "" : "Z_Values_" + Name)
			.Set("MetaData", SpellMetaData(Enum.MetaData))
			.Write(Out, "static constexpr ZC::FEnumTable Z_Table_" + Name);
		Out.Line("UEnum* {}() {{ return ZC::ConstructEnum(Z_Table_{}); }}",
			Symbols.Construct(EEntryKind::Enum, Enum.CppName, Symbols.Module), Name);
	}

	void WriteDelegate(const FDelegate& Delegate, const std::string& Function)
	{
		NoteNeeds(Delegate.Signature);
		Out.Line("\nstruct {}_Tables", Function);
		Out.Open();
		FInitializer Signature =
			FMemberTables(Out, Symbols, FileId).WriteSignature(Delegate.Signature, Delegate.ReflectedName);
		Signature.Set("MetaData", SpellMetaData(Delegate.MetaData));
		Out.WriteLine("static inline UFunction* Slot = nullptr;");
		Out.Line(
			"static constexpr ZC::FDelegateTable Table{{&Slot, {}, {}}};", Symbols.Package(), Signature.OnOneLine());
		Out.Close(";");
		Out.Line("UFunction* {0}() {{ return ZC::ConstructDelegate({0}_Tables::Table); }}", Function);
	}

	/** Opens the record's Z_Tables, and writes its properties and functions. */
	void OpenTables(const FRecord& Record)
	{
		Out.Line("\nstruct {}::Z_Tables", Record.CppName);
		Out.Open();
		Out.Line("using Z_Owner = ::{};", Record.CppName);
		FMemberTables Members(Out, Symbols, FileId);
		Members.WriteProperties(Record);
		Members.WriteFunctions(Record);
		for (const FProperty& Property : Record.Properties)
		{
			NoteNeeds(Property);
		}
		for (const FFunction& Function : Record.Functions)
		{
			NoteNeeds(Function);
		}
	}

	void WriteStruct(const FRecord& Record)
	{
		OpenTables(Record);
		Out.Close(";");
		Out.Line("constinit UScriptStruct* {}::Z_ScriptStruct = nullptr;", Record.CppName);
		StartTable(Record, "&Z_ScriptStruct")
			.Set("Super", Record.Super ? Symbols.Refer(*Record.Super) : "")
			.Set("Flags", SpellFlags(Record.Flags))
			.Set("Ops", "&ZC::TStructOps<Z_Struct>::Table")
			.Set("Properties", Record.Properties.empty() ? "" : "Z_Tables::Properties")
			.Set("MetaData", SpellMetaData(Record.MetaData))
			.Write(Out, fmt::format("constinit const ZC::FStructTable {}::Z_Table", Record.CppName));
		Out.Line("UScriptStruct* {}() {{ return ZC::ConstructStruct({}::Z_Table); }}",
			Symbols.Construct(EEntryKind::Struct, Record.CppName, Symbols.Module), Record.CppName);
	}

	void WriteClassTables(const FRecord& Record)
	{
		OpenTables(Record);
		FStrings Rows;
		for (const auto& [Interface, Through] : Record.Interfaces)
		{
			const std::string Cast = "As_" + Mangle(Interface->CppName);
			const std::string Direct =
				fmt::format("static_cast<::{}*>(static_cast<Z_Owner*>(Object))", Through->CppName);
			Out.Line("static void* {}(UObject* Object) {{ return {}; }}", Cast,
				Interface == Through ? Direct : fmt::format("static_cast<::{}*>({})", Interface->CppName, Direct));
			Rows.push_back(fmt::format("{{{}, {}}}", Symbols.Refer(*Interface), Cast));
		}
		Out.WriteArray("static constexpr ZC::FInterfaceTable Interfaces[]", Rows);
		if (!Record.bPureVirtual)
		{
			Out.Line("static void Construct(const FObjectInitializer& Initializer) {{ ::new "
					 "(static_cast<void*>(Initializer.GetObj())) Z_Owner{}; }}",
				Record.Constructor == EConstructor::Initializer ? "(Initializer)" : "");
		}
		Out.Close(";");
	}

	void WriteClass(const FRecord& Record)
	{
		// An interface's functions are declared in the I class and listed in the U class's table.
		const FRecord& Owner = Record.Partner.empty() ? Record : *Header.FindRecord(Record.Partner);
		if (&Owner != &Record)
		{
			OpenTables(Owner);
			Out.Close(";");
		}
		WriteClassTables(Record);

		const FSpecifierUse* Config = Record.FindSpecifier("Config");
		FInitializer Table = StartTable(Record, "&Z_Class");
		Table.Set("Super", Symbols.Refer(*Record.Super))
			.Set("Size", "sizeof(ThisClass)")
			.Set("Alignment", "alignof(ThisClass)");
		Table.Set("Flags", SpellFlags(Record.Flags)).Set("ClearedFlags", SpellFlags(Record.ClearedFlags));
		Table.Set(
			"ConfigName", Config && !EqualsIgnoreCase(Config->Value, "inherit") ? QuoteString(Config->Value) : "");
		Table.Set("Within", Record.Within ? Symbols.Refer(*Record.Within) : "")
			.Set("Construct", Record.bPureVirtual ? "" : "Z_Tables::Construct");
		Table.Set("AddReferencedObjects", Record.bReferenceHook ? "&ThisClass::AddReferencedObjects" : "");
		Table.Set("Properties", Record.Properties.empty() ? "" : "Z_Tables::Properties");
		Table.Set("Functions", Owner.Functions.empty() ? "" : fmt::format("::{}::Z_Tables::Functions", Owner.CppName));
		Table.Set("Interfaces", Record.Interfaces.empty() ? "" : "Z_Tables::Interfaces")
			.Set("MetaData", SpellMetaData(Record.MetaData));
		Out.Line("constinit UClass* {}::Z_Class = nullptr;", Record.CppName);
		Table.Write(Out, fmt::format("constinit const ZC::FClassTable {}::Z_Table", Record.CppName));

		Out.Line("UClass* {}() {{ return {}::StaticClass(); }}",
			Symbols.Refer(EEntryKind::Class, Record.CppName, Symbols.Module), Record.CppName);
		Out.Line("ZC_RUNS_RARELY UClass* {}() {{ return ZC::ConstructClass({}::Z_Table); }}",
			Symbols.Construct(EEntryKind::Class, Record.CppName, Symbols.Module), Record.CppName);
		if (Record.NeedsConstructor())
		{
			Out.Line("{}::{}(const FObjectInitializer& ObjectInitializer) : Super(ObjectInitializer) {{}}",
				Record.CppName, Record.Name);
		}
		for (const FFunction& Function : Owner.Functions)
		{
			const std::string Symbol = Symbols.Function(Record.CppName, Function.Name);
			Out.Line("{}UFunction* {}() {{ return ZC::ConstructFunction({}::Z_Table, {}); }}",
				Function.IsDispatched() ? "" : "ZC_RUNS_RARELY ", Symbol, Record.CppName,
				&Function - Owner.Functions.data());
			if (Function.IsDispatched())
			{
				WriteDispatcher(Owner, Function, Symbol);
			}
		}
	}

	/** The function that users call: it packs a frame and sends it through the runtime. */
	void WriteDispatcher(const FRecord& Record, const FFunction& Function, std::string_view Symbol)
	{
		const bool bInterface = Record.Kind == ERecordKind::NativeInterface;
		const std::string Result = SpellResult(Function);
		const std::string Declared = SpellSignature(Function, Record.CppName + "::" + Function.Name, !bInterface)
			+ (Function.bNoexcept ? " noexcept" : "");
		if (bInterface)
		{
			Out.Line(R"({} {} {{ ZC::InterfaceEventCalledDirectly("{}", "{}"); }})", Result, Declared, Record.Name,
				Function.Name);
		}
		Out.Line("{} {}", Result, bInterface ? SpellExecute(Function, Record.CppName + "::") : Declared);
		Out.Open();
		const std::string Frame = "Z_Tables::" + GetFrameName(Function);
		FStrings Values;
		for (const FProperty& Parameter : Function.Parameters)
		{
			const bool bOwned = Parameter.Passing == EPassing::Value
				|| (Parameter.Passing == EPassing::RValueReference && !Parameter.bConstValue);
			Values.push_back(bOwned ? fmt::format("MoveTemp({})", Parameter.Name) : Parameter.Name);
		}
		if (Function.Return)
		{
			Values.push_back(fmt::format("decltype({}::ReturnValue)()", Frame));
		}
		if (!Values.empty())
		{
			Out.Line("{} Z_Frame{{{}}};", Frame, Join(Values, ", "));
		}
		Out.Line("ZC::CallEvent({}, {}(), {});", bInterface ? "Z_Object" : "this", Symbol,
			Values.empty() ? "nullptr" : "&Z_Frame");
		for (const FProperty& Parameter : Function.Parameters)
		{
			if (Parameter.Passing == EPassing::Reference)
			{
				Out.Line("{0} = MoveTemp(Z_Frame.{0});", Parameter.Name);
			}
		}
		if (Function.Return)
		{
			Out.WriteLine("return MoveTemp(Z_Frame.ReturnValue);");
		}
		Out.Close();
	}

	const FHeader& Header;
	std::string_view FileId;
	FSymbols Symbols;
	FCodeWriter Out;
	FCodeWriter Checks;
	std::set<std::string> Includes;
};
}

std::string EmitFragment(const FHeader& Header, std::string_view Module, std::string_view FileId)
{
	return FFragmentEmitter(Header, Module, FileId).Emit();
}
}
