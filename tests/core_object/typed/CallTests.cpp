#include "FatalError.h"
#include "TypedFixture.h"

TEST_CASE_METHOD(FTypedFixture, "ProcessEvent writes out parameters and the return value into the frame", "[call]")
{
	struct
	{
		int32 Amount = 5;
		FString OutReceipt;
		bool ReturnValue = false;
	} Frame;
	Smith->ProcessEvent(Smith->FindFunctionChecked("Repair"), &Frame);
	CHECK(Frame.ReturnValue);
	CHECK(Frame.OutReceipt == "Now at 15");
	CHECK_CONTAINS(FatalErrorOf([&] { Chest->ProcessEvent(Smith->FindFunction("Repair"), &Frame); }), "Repair");
}

TEST_CASE_METHOD(FTypedFixture, "A native event runs the override, and an unimplemented event returns zero", "[call]")
{
	CHECK(Smith->Temper(2) == 3);
	CHECK(Master->Temper(2) == 200);
	CHECK(*CallFunction<int32>(Master, "Temper", 3) == 300);
	CHECK(Master->Dream(8) == 0);
	CHECK(*CallFunction<int32>(Master, "Dream", 8) == 0);
	CHECK(Master->NumEvents == 4);
}

TEST_CASE_METHOD(
	FTypedFixture, "An interface's event is called through Execute_, by name or through a handle", "[call]")
{
	FString Currency;
	CHECK(IHired::Execute_Wage(Smith, 2, Currency) == 20);
	CHECK(Currency == "Gold");
	CHECK(*CallFunction<int32>(Master, "Wage", 3, Currency) == 30);

	const auto Wage = *TFunctionHandle<int32(int32, FString&)>::Find(UHired::StaticClass(), "Wage");
	CHECK(*Wage.Call(Smith, 4, Currency) == 40);
	CHECK_ERROR(Wage.Call(Chest, 4, Currency), "the object is a UChest");
	CHECK_CONTAINS(FatalErrorOf([&] { Smith->Wage(1, Currency); }), "Execute_Wage");
	CHECK_CONTAINS(FatalErrorOf([&] { IHired::Execute_Wage(Chest, 1, Currency); }), "Hired");
}

TEST_CASE_METHOD(FTypedFixture, "Custom thunks and static functions are called like any other", "[call]")
{
	int32 Half = 0;
	CHECK(*CallFunction<int32>(Smith, "Twice", 8, Half) == 26);
	CHECK(Half == 4);
	CHECK(*CallFunction<int32>(GetDefault<USmith>(), "Square", 7) == 49);
}

TEST_CASE_METHOD(FTypedFixture, "An RPC called by name is validated first", "[call]")
{
	CHECK_OK(CallFunction(Smith, "ServerPay", 5));
	CHECK_OK(CallFunction(Smith, "ServerPay", -100));
	CHECK_OK(TFunctionHandle<void(int32)>::Find(USmith::StaticClass(), "ServerPay")->Call(Smith, -100));
	CHECK(Smith->Durability == 15);
}

TEST_CASE_METHOD(FTypedFixture, "A call by name converts its arguments and fills in defaults", "[call]")
{
	CHECK(*CallFunction<FString>(Smith, "Engrave", "Ann") == "Ann/0.5/7");
	CHECK(*CallFunction<std::string>(Smith, FName("Engrave"), FName("Bo"), 2) == "Bo/2/7");
	CHECK(*CallFunction<FString>(Smith, "engrave", std::string("Cy"), 0.25, EMetal::Tin) == "Cy/0.25/0");
	CHECK(*CallFunction<int64>(Smith, "Count", TArray<int32>{1, 2}, std::vector<std::string>{"a"}) == 21);
	CHECK(*CallFunction<UObject*>(Smith, "Keep", static_cast<UObject*>(Pearl)) == Pearl);
	CHECK(*CallFunction<UTrinket*>(Smith, "Keep", nullptr) == nullptr);

	FString Text;
	CHECK(*CallFunction<bool>(Smith, "Repair", 5, Text));
	CHECK_OK(CallFunction(Smith, "Sign", Text));
	CHECK(Text == "Now at 15x");
}

TEST_CASE_METHOD(FTypedFixture, "A wrong call says what was expected, and does not run", "[call]")
{
	FString Receipt;
	FName Name;
	CHECK(CallFunction(Smith, "Repair", 5).GetError()
		== "Cannot call bool USmith::Repair(int32 Amount, FString& OutReceipt): expected 2 arguments, but got 1.");
	CHECK_ERROR(CallFunction(Smith, "Engrave"), "expected 1 to 3 arguments, but got 0");
	CHECK_ERROR(CallFunction(Smith, "Strike", 1, 2), "expected 1 argument, but got 2");
	CHECK_ERROR(CallFunction(Smith, "Repiar", 5, Receipt), "USmith has no UFUNCTION 'Repiar'. Did you mean 'Repair'?");
	CHECK_ERROR(CallFunction(Smith, "Repair", 0.5, Receipt), "for Amount: expected int32, but got double");
	CHECK_ERROR(CallFunction(Smith, "Repair", 5, FString()), "expected a variable of type FString");
	CHECK_ERROR(CallFunction(Smith, "Repair", 5, Name), "but got FName");
	CHECK_ERROR(CallFunction<int32>(Smith, "Repair", 5, Receipt), "it returns bool, not int32");
	CHECK_ERROR(CallFunction<int32>(Smith, "Strike", 5), "it returns nothing");
	CHECK_ERROR(CallFunction<UPearl*>(Smith, "Keep", Pearl), "it returns UTrinket*, not UPearl*");
	CHECK_ERROR(CallFunction(Smith, "Keep", Chest), "which is a UChest");
	CHECK_ERROR(CallFunction(static_cast<const USmith*>(Smith), "Strike", 1), "the object is const");
	CHECK_ERROR(CallFunction(nullptr, "Strike", 1), "the object is null");
	CHECK((Smith->Durability == 10 && Smith->Blows.IsEmpty() && !Smith->Kept));
}

TEST_CASE_METHOD(FTypedFixture, "An over-aligned parameter is aligned in every kind of call", "[call][hazard-23]")
{
	const FAnvil Anvil{.Mass = 50};
	CHECK(*CallFunction<int32>(Smith, "Weigh", 1, Anvil) == 49);
	CHECK(*TFunctionHandle<int32(uint8, FAnvil)>::Find(USmith::StaticClass(), "Weigh")->Call(Smith, 2, Anvil) == 48);
	CHECK(CallFunctionFromText(Smith, "Weigh 3 (Mass=50)")->FindRef("ReturnValue") == "47");

	FOnWeigh OnWeigh;
	OnWeigh.BindDynamic(Smith, &USmith::Weigh);
	CHECK(OnWeigh.Execute(4, Anvil) == 46);
}

TEST_CASE_METHOD(FTypedFixture, "Collection is held off during a reflected call", "[call][hazard-33]")
{
	CHECK(*CallFunction<int32>(Smith, "CountCollectionBlocks") > 0);
	CHECK(*TFunctionHandle<int32()>::Find(USmith::StaticClass(), "CountCollectionBlocks")->Call(Smith) > 0);
	CHECK(Smith->CountCollectionBlocks() == 0);
}

TEST_CASE_METHOD(FTypedFixture, "A function handle checks its signature once and its object on every call", "[handle]")
{
	using FRepair = TFunctionHandle<bool(int32, FString&)>;
	const UClass* Class = USmith::StaticClass();
	const FRepair Repair = *FRepair::Find(Class, "Repair");
	FString Receipt;
	CHECK(*Repair.Call(Smith, 5, Receipt));
	CHECK(Receipt == "Now at 15");
	CHECK(*TFunctionHandle<int32(int32)>::Find(Class, "Temper")->Call(Master, 2) == 200);
	CHECK(Master->NumEvents == 1);

	CHECK_ERROR(Repair.Call(Chest, 5, Receipt), "the object is a UChest");
	CHECK_ERROR(Repair.Call(nullptr, 5, Receipt), "the object is null");
	CHECK_ERROR(Repair.Call(GetDefault<USmith>(), 5, Receipt), "the object is const");
	CHECK_ERROR(FRepair().Call(Smith, 5, Receipt), "the handle is empty");
	CHECK_ERROR(FRepair::Find(Class, "Repare"), "Did you mean 'Repair'?");
	CHECK_ERROR(FRepair::Find(Class, "Strike"),
		"void USmith::Strike(int32 Force) does not have the signature bool(int32, FString&)");
	CHECK_FALSE(TFunctionHandle<bool(int32, FString)>::Find(Class, "Repair").IsOk());
	CHECK_FALSE(TFunctionHandle<void(int32, FString&)>::Find(Class, "Repair").IsOk());
	CHECK_FALSE(TFunctionHandle<void(int64)>::Find(Class, "Strike").IsOk());
	CHECK_FALSE(TFunctionHandle<void(UObject*)>::Find(Class, "Admire").IsOk());
}

TEST_CASE_METHOD(FTypedFixture, "A text command takes arguments after spaces or in parentheses", "[command]")
{
	const auto Returned = [&](FStringView Command)
	{
		const auto Outputs = CallFunctionFromText(Smith, Command);
		return std::string(Outputs ? Outputs->FindRef("ReturnValue") : Outputs.GetError());
	};
	CHECK(Returned("Engrave Ann") == "Ann/0.5/7");
	CHECK(Returned("  engrave\t\"A \\\"b\\\" (c\"  2 Tin\r\n") == "A \"b\" (c/2/0");
	CHECK(Returned("Engrave(\"a, b\", 1)") == "a, b/1/7");
	CHECK(Returned("Count (1, 2) (\"a b\")") == "21");
	CHECK(Returned("CountCollectionBlocks( )") != "0");
	CHECK(Returned("Move((X=1, Y=2, Z=3), true)") == Returned("Move (X=2,Y=4,Z=6) false"));

	CHECK(CallFunctionFromText(Smith, "Repair 5")->FindRef("OutReceipt") == "Now at 15");
	CHECK(CallFunctionFromText(Smith, "Sign the whole line")->FindRef("Page") == "the whole linex");
}

TEST_CASE_METHOD(FTypedFixture, "A wrong text command says what was expected, and does not run", "[command]")
{
	CHECK_ERROR(CallFunctionFromText(Smith, "Strke 1"), "Did you mean 'Strike'?");
	CHECK_ERROR(CallFunctionFromText(Smith, ""), "has no UFUNCTION ''");
	CHECK_ERROR(CallFunctionFromText(Smith, "Strike"), "expected 1 argument, but got 0");
	CHECK_ERROR(CallFunctionFromText(Smith, "Strike 1 2"), "but got 2");
	CHECK_ERROR(CallFunctionFromText(Smith, "Strike(1,)"), "but got 2");
	CHECK_ERROR(CallFunctionFromText(Smith, "Strike hard"), "for Force");
	CHECK_ERROR(CallFunctionFromText(Smith, "Strike("), "')'");
	CHECK_ERROR(CallFunctionFromText(Smith, "Strike(1"), "')'");
	CHECK_ERROR(CallFunctionFromText(Smith, "Strike(1) 2"), "')'");
	CHECK_ERROR(CallFunctionFromText(Smith, "Engrave \"a\"b"), "unexpected 'b'");
	CHECK(Smith->Blows.IsEmpty());
}

TEST_CASE_METHOD(FTypedFixture, "CallFunctionByNameWithArguments runs Exec functions only, unless forced", "[command]")
{
	FStringOutputDevice Output;
	CHECK(Smith->CallFunctionByNameWithArguments("Shout 2 mind the sparks", Output, Pearl));
	CHECK((Smith->Heard == "2: mind the sparks" && Smith->Kept == Pearl));

	CHECK_FALSE(Smith->CallFunctionByNameWithArguments("Whisper", Output, nullptr));
	CHECK_FALSE(Smith->CallFunctionByNameWithArguments("Strike 1", Output, nullptr));
	CHECK(Smith->CallFunctionByNameWithArguments("Strike 2", Output, nullptr, true));
	CHECK(Smith->Blows == TArray<int32>{2});
	CHECK(Output.IsEmpty());

	CHECK(Smith->CallFunctionByNameWithArguments("Shout twice hey", Output, Pearl));
	CHECK_CONTAINS(Output, "for Times");
}
