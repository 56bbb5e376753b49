#include "A/Item.h"
#include "Namesakes/User/Token.h"

#include "EarlyUse.h"
#include "Namesakes/Stranger/Token.h"
#include "ObjectFixture.h"
#include "SyntaxCalls.h"
#include "SyntaxTypes.h"
#include "TestFramework.h"
#include "UObject/Reflection.h"
#include "UObject/UnrealType.h"

// The module Syntax has been through zht and the compiler. These ask the runtime what arrived.

namespace
{
using game::items::UCrate;

std::string ExportText(UObject* Object, const char* Name)
{
	FString Text;
	Object->GetClass()->FindPropertyByName(Name)->ExportTextItem_InContainer(Text, Object, nullptr, Object, PPF_None);
	return *Text;
}

bool ImportText(UObject* Object, const char* Name, const char* Text)
{
	return Object->GetClass()->FindPropertyByName(Name)->ImportText_InContainer(Text, Object, Object, PPF_None)
		!= nullptr;
}
}

TEST_CASE_METHOD(FObjectFixture, "Namespaced and nested types are registered by their short names", "[hazard-5]")
{
	CHECK(FindObject<UClass>(nullptr, "/Script/Syntax.Crate") == UCrate::StaticClass());
	CHECK(FindObject<UClass>(nullptr, "/Script/Syntax.OtherCrate") == other::UCrate::StaticClass());
	CHECK(FindObject<UScriptStruct>(nullptr, "/Script/Syntax.Label") == UCrate::FLabel::StaticStruct());
	CHECK(game::items::FLongKey::StaticStruct()->GetSuperStruct() == game::items::FKey::StaticStruct());
	CHECK(StaticEnum<UCrate::ELid>()->GetValueByNameString("Shut") == 1);
}

TEST_CASE_METHOD(FObjectFixture, "Enumerators and their metadata reach the runtime exactly", "[hazard-9][hazard-11]")
{
	using namespace game::items;
	CHECK(StaticEnum<ESize>()->GetValueByNameString("Huge") == 255);
	CHECK(StaticEnum<ESize>()->GetValueByNameString("Small") == 0);
	CHECK(StaticEnum<EBalance>()->GetValueByNameString("Small") == -1);
	CHECK(static_cast<uint64>(StaticEnum<EMask>()->GetValueByNameString("Top")) == 1ULL << 63);
	CHECK(StaticEnum<EPhase::Type>()->GetDisplayNameTextByValue(0).ToString() == "Say \"hi\", C:\\dir?");
}

TEST_CASE_METHOD(FObjectFixture, "Each row of a table describes the member that it names", "[generated]")
{
	UCrate* Crate = NewObject<UCrate>();
	CHECK(ExportText(Crate, "Phase") == "Liquid");
	CHECK(ExportText(Crate, "Count") == "7");
	CHECK(ImportText(Crate, "Sizes", "((Big,((Huge))))"));
	CHECK(Crate->Sizes["Big"][0].GetValue() == game::items::ESize::Huge);
	CHECK(ImportText(Crate, "Ranges", "((4,(0.5,2)))"));
	CHECK(Crate->Ranges[4][1] == 2.0f);
	CHECK(ImportText(Crate, "bHeavy", "True"));
	CHECK((Crate->bHeavy && Crate->bSealed));

	const UClass* Class = UCrate::StaticClass();
	CHECK(Class->FindPropertyByName("Corners")->ArrayDim == 3);
	CHECK(Class->FindPropertyByName("Volume")->HasAnyPropertyFlags(CPF_Deprecated));
	CHECK(Class->FindPropertyByName("Ghost") == nullptr);
	CHECK(FindFProperty<FClassProperty>(Class, "AnyClass")->MetaClass == UObject::StaticClass());

	const float Weight = 10;
	Class->FindPropertyByName("Weight")->SetValue_InContainer(Crate, &Weight);
	CHECK(Crate->Weight == 5);
}

TEST_CASE_METHOD(FObjectFixture, "Specifiers for later layers reach the runtime", "[generated]")
{
	UClass* Class = game::items::UShelf::StaticClass();
	CHECK(Class->ClassConfigName == "Game");
	CHECK(Class->FindPropertyByName("Height")->HasAllPropertyFlags(CPF_Config | CPF_Net | CPF_RepNotify));
	CHECK(Class->FindPropertyByName("Height")->RepNotifyFunc == "OnRep_Height");
	UCrate* Crate = NewObject<UCrate>();
	CHECK(NewObject<game::items::UShelf>(Crate)->GetOuterUCrate() == Crate);

	UCaller* Caller = NewObject<UCaller>();
	CHECK(Caller->FindFunctionChecked("ServerSetScore")
			->HasAllFunctionFlags(FUNC_NetServer | FUNC_NetReliable | FUNC_NetValidate));
	Caller->ServerSetScore(12);
	CHECK(Caller->Score == 12);
}

TEST_CASE_METHOD(FObjectFixture, "Two headers of one name each get their own body", "[hazard-15]")
{
	CHECK(FLeftItem::StaticStruct()->FindPropertyByName("Right") != nullptr);
	CHECK(FRightItem::StaticStruct()->FindPropertyByName("Size") != nullptr);
}

TEST_CASE_METHOD(
	FObjectFixture, "Several modules may each have a header and a type of one name", "[hazard-15][hazard-21]")
{
	CHECK(stranger::FToken::StaticStruct()->GetPathName() == "/Script/TokenStranger.Token");
	CHECK(base::FToken::StaticStruct()->GetPathName() == "/Script/TokenBase.Token");
	CHECK(user::FToken::StaticStruct()->GetSuperStruct() == base::FToken::StaticStruct());
}

TEST_CASE_METHOD(FObjectFixture, "A thunk calls the overload that was marked, with its defaults", "[hazard-8]")
{
	UCaller* Caller = NewObject<UCaller>();
	CHECK(CallFunction<double>(Caller, "Sum").GetValue() == 4 * 3 + 3 + 2);
	CHECK(CallFunction<int32>(Caller, "Pick", FString()).GetValue() == 1);
	CHECK(CallFunction<FString>(Caller, "ReadTitle").GetValue() == "First");
	CHECK(CallFunction<int32>(Caller, "Twice", 21).GetValue() == 42);
}

TEST_CASE_METHOD(FObjectFixture, "An event reaches the subclass and copies out parameters back", "[generated]")
{
	UCaller* Caller = NewObject<ULoudCaller>();
	int32 Calls = 5;
	CHECK(Caller->Measure(FLeftItem(), nullptr, Calls) == 30);
	CHECK(Calls == 6);
	CHECK(Caller->Unanswered() == 0);
}

TEST_CASE_METHOD(FObjectFixture, "An interface works behind another base, and brings its parent", "[hazard-22]")
{
	UCaller* Caller = NewObject<UCaller>();
	UObject* Object = Caller;
	CHECK(Cast<INamed>(Object) == static_cast<INamed*>(Caller));
	CHECK(Cast<UCaller>(static_cast<IRenamable*>(Caller)) == Caller);

	FString Old;
	CHECK(IRenamable::Execute_Retitle(Object, "Second", Old));
	CHECK(Old == "First");
	CHECK(INamed::Execute_GetTitle(Object) == "Second");
	CHECK(CallFunction<int32>(Object, "CountLetters").GetValue() == 6);
}

TEST_CASE_METHOD(FObjectFixture, "A delegate has a signature wherever it was declared", "[generated]")
{
	const UFunction* Plain =
		FindFProperty<FMulticastDelegateProperty>(UCaller::StaticClass(), "OnPlain")->SignatureFunction;
	CHECK(Plain->FindPropertyByName("Reason") != nullptr);
	const UFunction* Nested = FindFProperty<FDelegateProperty>(UCrate::StaticClass(), "OnOpened")->SignatureFunction;
	CHECK(Nested->GetName() == "Crate_OnOpened__DelegateSignature");
	CHECK(Nested->FindPropertyByName("Label")->HasAnyPropertyFlags(CPF_ReferenceParm));
}

TEST_CASE_METHOD(FObjectFixture, "A signature may name undeclared classes and the core's enums", "[generated]")
{
	const UFunction* Rung =
		FindFProperty<FMulticastDelegateProperty>(UBell::StaticClass(), "OnRung")->SignatureFunction;
	CHECK(FindFProperty<FObjectProperty>(Rung, "Bell")->PropertyClass == UBell::StaticClass());
	CHECK(FindFProperty<FClassProperty>(Rung, "Ringer")->MetaClass == UCaller::StaticClass());

	UBell* Bell = NewObject<UBell>();
	CHECK(CallFunction<bool>(Bell, "IsRungBy", NewObject<UCaller>(), ESearchCase::IgnoreCase).GetValue());
	CHECK(ExportText(Bell, "Gender") == "Feminine");
	CHECK(ExportText(Bell, "Swing") == "Y");
	CHECK(StaticEnum<ESearchDir::Type>()->GetNameStringByValue(ESearchDir::FromEnd) == "FromEnd");
}
