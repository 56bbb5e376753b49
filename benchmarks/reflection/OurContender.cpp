#include "Contender.h"
#include "UObject/ObjectSystem.h"
#include "UObject/Reflection.h"
#include "Unit.h"

#include <deque>

namespace
{
using namespace ZConstruct::Detail;

/** The tables that zht would generate for a module of many classes: UUnit's, copied under distinct names. */
class FCopiedModule
{
public:
	explicit FCopiedModule(int Count)
		: Slots(Count)
		, Entries(Count, {RegisterNext, ConstructNext})
	{
		Current = this;
		for (int Index = 0; Index < Count; ++Index)
		{
			FClassTable& Class = Classes.emplace_back(UUnit::Z_Table);
			Class.Slot = &Slots[Index];
			Class.Name = Rename(Class.Name, Index);
			Class.CppName = Rename(Class.CppName, Index);
			Class.Package = Register;
			CopyRows(Class.Properties, Properties.emplace_back(), Index);
			CopyRows(Class.Functions, Functions.emplace_back(), Index);
		}
		Table.Classes.Data = Entries.data();
		Table.Classes.Num = Count;
	}

	/** Takes the module through every phase. */
	static UPackage* Register() { return ConstructPackage(Current->Table); }

private:
	// A real module has these two for each class. The runtime calls each once, in order.
	static UClass* RegisterNext() { return RegisterClass(Current->Classes[Current->NumRegistered++]); }
	static UClass* ConstructNext() { return ConstructClass(Current->Classes[Current->NumConstructed++]); }

	const char* Rename(const char* Name, int Index)
	{
		return Name ? Names.emplace_back(CopyName(Name, Index)).c_str() : nullptr;
	}

	template <class TRow>
	void CopyRows(TTableSpan<TRow>& Span, std::vector<TRow>& Rows, int Index)
	{
		Rows.assign(Span.begin(), Span.end());
		for (TRow& Row : Rows)
		{
			Row.Name = Rename(Row.Name, Index);
		}
		Span.Data = Rows.data();
	}

	static inline FCopiedModule* Current = nullptr;

	UPackage* Package = nullptr;
	FModuleTable Table{.Slot = &Package, .Name = "Copies", .Revision = ZC_GENERATED_REVISION};
	std::vector<UClass*> Slots;
	std::vector<FClassEntry> Entries;
	std::deque<FClassTable> Classes;
	std::deque<std::vector<FPropertyTable>> Properties;
	std::deque<std::vector<FFunctionTable>> Functions;
	std::deque<std::string> Names;
	int NumRegistered = 0;
	int NumConstructed = 0;
};
}

double StartOurClasses(int Count)
{
	static const FCopiedModule Module(Count); // First, so that it outlives the types that point into it.
	static const FObjectSystem System;
	const double Seconds = ProcessorSecondsOf(FCopiedModule::Register);

	const UClass* Last = *FindClassByName(CopyName("Unit", Count - 1));
	const TResult<int32> Health = GetPropertyValue<int32>(Last->GetDefaultObject(false), CopyName("Health", Count - 1));
	Require(Health.GetValueOr(0) == 100, "our copies are incomplete");
	return Seconds;
}

FContender MakeOurContender()
{
	StartOurClasses(NumClasses);

	UUnit* Unit = NewObject<UUnit>();
	ULevel8* Leaf = NewObject<ULevel8>();
	UUnit* Base = Leaf;
	const UClass* Type = UUnit::StaticClass();
	const auto Health = *TPropertyHandle<int32>::Find(Type, "Health");
	const auto Add = *TFunctionHandle<int32(int32, int32)>::Find(Type, "Add");

	return {
		.Name = "ours",
		.Get = Apply(
			Unit, [=](UUnit* Object) { return Health.Get(Object).GetValueOr(-1); }, 100),
		.Set = Apply(
			Unit, [=](UUnit* Object) { return Health.Set(Object, Bench::Opaque(100)).IsOk(); }, true),
		.CastToLeaf = Apply(
			Base, [](UUnit* Object) { return Cast<ULevel8>(Object); }, Leaf),
		.CastToFirstLevel = Apply(
			Base, [](UUnit* Object) { return Cast<ULevel1>(Object); }, Leaf),
		.CastThatFails = Apply(
			Base, [](UUnit* Object) { return Cast<UStranger>(Object); }, nullptr),
		.Call = Apply(
			Unit, [=](UUnit* Object) { return Add.Call(Object, 1, 2).GetValueOr(-1); }, 103),
		.FindClass =
			LookUpEach(ClassNames(NumClasses), [](const std::string& Name) { return FindFirstObject<UClass>(Name); }),
		.FindProperty = LookUpEach(std::vector<FName>(PropertyNames.begin(), PropertyNames.end()),
			[=](FName Name) { return Type->FindPropertyByName(Name); }),
	};
}
