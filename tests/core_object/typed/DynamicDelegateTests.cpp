#include "FatalError.h"
#include "TypedFixture.h"

static_assert(sizeof(FOnRepair) == sizeof(FScriptDelegate) && sizeof(FOnStruck) == sizeof(FMulticastScriptDelegate));

TEST_CASE_METHOD(FTypedFixture, "A dynamic delegate passes out parameters and a return value", "[delegate]")
{
	FOnRepair OnRepair;
	FString Receipt;
	CHECK_CONTAINS(FatalErrorOf([&] { OnRepair.Execute(1, Receipt); }), "not bound");

	OnRepair.BindDynamic(Master, &USmith::Repair);
	CHECK(OnRepair.Execute(5, Receipt));
	CHECK(Receipt == "Now at 15");
	CHECK(Master->NumEvents == 1);
}

TEST_CASE_METHOD(FTypedFixture, "A dynamic delegate stops calling an object that is garbage", "[delegate]")
{
	FOnStrike OnStrike;
	CHECK_FALSE(OnStrike.ExecuteIfBound(1));
	OnStrike.BindDynamic(TObjectPtr<USmith>(Smith), &USmith::Strike);
	CHECK(OnStrike.ExecuteIfBound(2));
	Smith->MarkAsGarbage();
	CHECK_FALSE(OnStrike.ExecuteIfBound(3));
	CHECK(Smith->Blows == TArray<int32>{2});
}

TEST_CASE_METHOD(FTypedFixture, "A dynamic multicast delegate adds, finds and removes bindings", "[delegate]")
{
	FOnStruck& OnStruck = Smith->OnStruck;
	OnStruck.Broadcast(0);
	OnStruck.AddDynamic(Smith, &USmith::Strike);
	OnStruck.AddUniqueDynamic(Smith, &USmith::Strike);
	OnStruck.AddUniqueDynamic(Master, &UMasterSmith::Strike);
	OnStruck.Broadcast(1);
	CHECK(OnStruck.IsAlreadyBound(Smith, &USmith::Strike));

	OnStruck.RemoveDynamic(Smith, &USmith::Strike);
	OnStruck.Broadcast(2);
	CHECK_FALSE(OnStruck.IsAlreadyBound(Smith, &USmith::Strike));
	CHECK(Smith->Blows == TArray<int32>{1});
	CHECK(Master->Blows == TArray<int32>{1, 2});
}

TEST_CASE_METHOD(FTypedFixture, "A broadcast survives a listener that clears the delegate", "[delegate]")
{
	Smith->OnStruck.AddDynamic(Smith, &USmith::StrikeAndLeave);
	Smith->OnStruck.AddDynamic(Smith, &USmith::Strike);
	Smith->OnStruck.Broadcast(1);
	Smith->OnStruck.Broadcast(2);
	CHECK(Smith->Blows == TArray<int32>{-1, 1});
}

TEST_CASE_METHOD(FTypedFixture, "Each listener sees what the last one wrote to a reference", "[delegate]")
{
	FOnSign OnSign;
	OnSign.AddDynamic(Smith, &USmith::Sign);
	OnSign.AddDynamic(Master, &USmith::Sign);
	FString Page = "Signed ";
	OnSign.Broadcast(Page);
	CHECK(Page == "Signed xx");
}

TEST_CASE_METHOD(FTypedFixture, "A delegate's parameter may point to a subclass or to an undefined class", "[delegate]")
{
	FOnFound::FDelegate Binding;
	Binding.BindUFunction(Smith, "Admire");
	FOnFound OnFound;
	OnFound.Add(Binding);
	OnFound.Broadcast(Pearl);
	CHECK(Smith->Kept == Pearl);

	FOnPainted OnPainted;
	OnPainted.AddDynamic(Smith, &USmith::Paint);
	OnPainted.Broadcast(nullptr);
	CHECK(Smith->Blows == TArray<int32>{0});
}

TEST_CASE_METHOD(FTypedFixture, "Binding a member that is no UFUNCTION is an error that says so", "[delegate]")
{
	Smith->OnStruck.AddDynamic(Smith, &USmith::StrikeUnmarked);
	CHECK_FALSE(Smith->OnStruck.IsBound());
	CHECK_CONTAINS(Log.Text, "USmith has no UFUNCTION 'StrikeUnmarked'");

	Smith->OnStrike.BindDynamic(static_cast<USmith*>(nullptr), &USmith::Strike);
	CHECK_CONTAINS(Log.Text, "the object is null");
}

TEST_CASE_METHOD(FTypedFixture, "A function with another signature is neither bound nor called", "[delegate]")
{
	FScriptDelegate Unchecked;
	Unchecked.BindUFunction(Smith, "Repair");
	Smith->OnStrike.BindUFunction(Smith, "Repair");
	Smith->OnStruck.Add(Unchecked);
	CHECK_FALSE((Smith->OnStrike.IsBound() || Smith->OnStruck.IsBound()));
	CHECK_CONTAINS(Log.Text, "does not have the signature void(int32)");

	Log.Text.Empty();
	static_cast<FMulticastScriptDelegate&>(Smith->OnStruck).Add(Unchecked);
	Smith->OnStruck.AddDynamic(Smith, &USmith::Strike);
	Smith->OnStruck.Broadcast(1);
	CHECK_FALSE(FOnStrike(Unchecked).ExecuteIfBound(1));
	CHECK_CONTAINS(Log.Text, "did not call");
	CHECK((Smith->Durability == 10 && Smith->Blows.Num() == 1));
}

TEST_CASE_METHOD(FTypedFixture, "A delegate property is read and written as its own type", "[delegate]")
{
	FOnStrike OnStrike;
	OnStrike.BindDynamic(Master, &USmith::Strike);
	CHECK_OK(SetPropertyValue(Smith, "OnStrike", OnStrike));
	CHECK_ERROR(SetPropertyValue(Smith, "OnStrike", FOnRepair()), "but got FOnRepair");
	CHECK(GetPropertyValue<FOnStrike>(Smith, "OnStrike")->ExecuteIfBound(1));
}

TEST_CASE_METHOD(
	FTypedFixture, "A native delegate calls a UFUNCTION by name, and ends the program if it does not fit", "[delegate]")
{
	TDelegate<bool(int32, FString&)> OnRepair;
	FString Receipt;
	OnRepair.BindUFunction(Smith, FName("Repair"));
	CHECK(OnRepair.Execute(5, Receipt));
	CHECK(Receipt == "Now at 15");

	OnRepair.BindUFunction(Smith, FName("Strike"));
	CHECK_CONTAINS(FatalErrorOf([&] { OnRepair.Execute(5, Receipt); }), "expected 1 argument, but got 2");
}
