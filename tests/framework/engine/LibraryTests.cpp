#include "Engine.h"
#include "Errands.h"
#include "Subsystems/SubsystemBlueprintLibrary.h"
#include "WorldFixture.h"

TEST_CASE("The math library gives Blueprint's answers", "[kismet]")
{
	using K = UKismetMathLibrary;
	double Remainder = 0;
	float Time = 0;
	FVector Point;
	const FTransform Frame = K::MakeTransform({1, 0, 0}, K::MakeRotator(0, 0, 90), FVector(2));
	const struct
	{
		const char* What;
		double Actual;
		double Expected;
	} Numbers[] = {
		{"wrapping", double(K::Add_IntInt(MAX_int32)), MIN_int32},
		{"the one division that overflows", double(K::Divide_IntInt(MIN_int32, -1)), MIN_int32},
		{"FMod", double(K::FMod(7.5, 2, Remainder)), 3},
		{"its remainder", Remainder, 1.5},
		{"Round", double(K::Round(-1.5)), -1},
		{"Log", K::Log(8, 2), 3},
		{"DegAtan2", K::DegAtan2(1, -1), 135},
		{"MapRangeClamped", K::MapRangeClamped(15, 0, 10, 100, 200), 200},
		{"MapRangeUnclamped", K::MapRangeUnclamped(15, 0, 10, 100, 200), 250},
		{"NormalizeToRange", K::NormalizeToRange(2, 10, 0), 0.2},
		{"EaseIn", K::Ease(0, 8, 0.5, EEasingFunc::EaseIn, 3), 1},
		{"Step", K::Ease(0, 8, 0.4, EEasingFunc::Step, 2, 3), 4},
		{"an open range", double(K::InRange_IntInt(3, 1, 3, true, false)), 0},
		{"a plane",
			double(K::LinePlaneIntersection_OriginNormal({0, 0, 4}, {8, 0, -4}, {0, 0, 2}, {0, 0, 1}, Time, Point)), 1},
		{"its time", Time, 0.25},
		{"look at", K::FindLookAtRotation({1, 1, 0}, {1, 5, 0}).Yaw, 90},
		{"the short way", K::RLerp({0, 170, 0}, {0, -150, 0}, 0.5f, true).Yaw, -170},
		{"the long way", K::RLerp({0, 170, 0}, {0, -150, 0}, 0.5f, false).Yaw, 10},
		{"a span", K::GetTotalSeconds(K::MakeTimespan(0, 1, 0, 1, 500)), 3601.5},
	};
	for (const auto& Row : Numbers)
	{
		INFO(Row.What << ": " << Row.Actual);
		CHECK(FMath::IsNearlyEqual(Row.Actual, Row.Expected, 1e-5));
	}
	const FVector Vectors[][2] = {
		{Point, {2, 0, 2}},
		{K::TransformLocation(Frame, {1, 0, 0}), {1, 2, 0}},
		{K::TransformDirection(Frame, {1, 0, 0}), {0, 1, 0}},
		{K::InverseTransformLocation(Frame, {1, 2, 0}), {1, 0, 0}},
		{K::GetRightVector({0, 90, 0}), {-1, 0, 0}},
		{K::GetForwardVector(K::ComposeRotators({45, 0, 0}, {0, 90, 0})), FVector(0, 1, 1).GetSafeNormal()},
		{K::GetUpVector(K::MakeRotFromZX({0, 3, 0}, {1, 0, 0})), {0, 1, 0}},
		{K::GetReflectionVector({1, 0, -1}, {0, 0, 5}), {1, 0, 1}},
		{K::GetVectorArrayAverage({{2, 0, 0}, {0, 4, 0}}), {1, 2, 0}},
	};
	for (const auto& Row : Vectors)
	{
		INFO(*Row[0].ToString());
		CHECK(Row[0].Equals(Row[1]));
	}

	const FLogCapture Log;
	CHECK(K::Divide_IntInt(1, 0) + K::Sqrt(-1) + K::Divide_VectorFloat({1, 1, 1}, 0).X == 0);
	CHECK(K::MakeDateTime(2023, 2, 29) == FDateTime());
	CHECK_CONTAINS(Log.Text, "Divide_IntInt divides by zero");
	CHECK_CONTAINS(Log.Text, "There is no time 2023-2-29");
}

TEST_CASE_METHOD(FPlayingWorld, "The system library and the statics answer for objects and worlds", "[kismet]")
{
	const FLogCapture Log;
	auto* Courier = Spawn<ACourier>("C");
	UKismetSystemLibrary::SetIntPropertyByName(Courier, "Rings", 4);
	UKismetSystemLibrary::SetStringPropertyByName(Courier, "Rings", "many");
	CHECK(Courier->Rings == 4);
	CHECK_CONTAINS(Log.Text, "SetStringPropertyByName");
	CHECK((UKismetSystemLibrary::IsServer(Courier) && !UKismetSystemLibrary::IsServer(nullptr)));
	CHECK(UGameplayStatics::SpawnObject(UParcel::StaticClass(), Courier)->GetOuter() == Courier);
	CHECK(UGameplayStatics::SpawnObject(ACourier::StaticClass(), Courier) == nullptr);

	FString Options = "?Name=Ada?listen";
	FString Option;
	FString Grabbed;
	for (FString Key, Value; UGameplayStatics::GrabOption(Options, Option); Grabbed += Key + ":" + Value + " ")
	{
		UGameplayStatics::GetKeyValue(Option, Key, Value);
	}
	CHECK(Grabbed == "Name:Ada listen: ");
	CHECK(UWorld::RemovePIEPrefix("/Game/UEDPIE_12_Arena_2") == "/Game/Arena_2");

	const TGuardValue Wanted(UWeather::bWanted, true);
	CHECK(USubsystemBlueprintLibrary::GetWorldSubsystem(Courier, UWeather::StaticClass()) == nullptr);
	UWorld* Other = UWorld::CreateWorld(EWorldType::Game);
	CHECK(USubsystemBlueprintLibrary::GetWorldSubsystem(Other, UWeather::StaticClass())
		== Other->GetSubsystemChecked<UWeather>());
	Other->DestroyWorld();
}

TEST_CASE_METHOD(
	FPlayingWorld, "A spawn's transform adds to the root's, replaces its scale, or replaces it all", "[actor]")
{
	const FTransform Place(FQuat::Identity, {1, 0, 0}, FVector(3));
	FActorSpawnParameters Override;
	Override.TransformScaleMethod = ESpawnActorScaleMethod::OverrideRootScale;
	CHECK(World->SpawnActor<ACourier>(ACourier::StaticClass(), Place)
			->GetTransform()
			.Equals({FQuat::Identity, {1, 0, 15}, FVector(6)}));
	CHECK(World->SpawnActor<ACourier>(ACourier::StaticClass(), Place, Override)->GetActorScale().Equals(FVector(3)));
	auto* Exact = World->SpawnActorAbsolute<ACourier>(ACourier::StaticClass(), Place);
	CHECK(Exact->GetTransform().Equals(Place));

	FHitResult Hit;
	Exact->K2_AddActorLocalTransform(FTransform(FRotator(0, 90, 0), {1, 0, 0}), false, Hit, false);
	Exact->K2_AddActorLocalOffset({3, 0, 0}, false, Hit, true);
	CHECK(Exact->GetTransform().Equals({FRotator(0, 90, 0), {2, 3, 0}, FVector(3)}));

	auto* Crate = Spawn<ACrate>("Crate");
	CHECK(FMath::IsNearlyEqual(Exact->GetDotProductTo(Crate), -3 / FMath::Sqrt(13.0), 1e-6));
	CHECK(Crate->GetRootComponent()->K2_AttachTo(Exact->GetRootComponent(), NAME_None, EAttachLocation::SnapToTarget));
	CHECK(Crate->GetTransform().Equals({FRotator(0, 90, 0), {2, 3, 0}}));
	CHECK(Crate->Mesh->GetSocketTransform(NAME_None, RTS_Actor).GetLocation().Equals({10, 0, 0}));
}

TEST_CASE_METHOD(FPlayingWorld, "Components are listed by class and interface, into either kind of array", "[actor]")
{
	auto* Crate = Spawn<ACrate>("Crate");
	auto* Fuse = NewObject<UFuse>(Crate);
	auto* Holder = NewObject<UChildActorComponent>(Crate);
	Holder->SetChildActorClass(ACourier::StaticClass());
	Holder->RegisterComponent();

	TArray<TObjectPtr<USceneComponent>> Wrapped;
	Crate->GetComponents(Wrapped);
	TArray<USceneComponent*> Raw;
	Crate->GetComponents<USceneComponent>(Raw, true);
	CHECK((Wrapped.Num() == 3 && Raw.Num() == 4));
	CHECK(Crate->GetComponentsByClass(UFuse::StaticClass())
		== Crate->GetComponentsByInterface(UFlammable::StaticClass()));
	CHECK((Crate->FindComponentByInterface<IFlammable>() == Fuse
		&& Crate->FindComponentByInterface<UFlammable>() == Fuse));
	int32 Count = 0;
	Crate->ForEachComponent<UMeshComponent>(false, [&](const UMeshComponent* Mesh) { Count += Mesh == Crate->Mesh; });
	CHECK(Count == 1);
}

TEST_CASE_METHOD(FPlayingWorld, "A controller's state follows its pawn, and the game instance hears of it", "[player]")
{
	World->SetGameInstance(NewObject<UGameInstance>());
	World->GetGameInstance()->GetOnPawnControllerChanged().AddDynamic(Spawn<ACourier>("C"), &ACourier::NoteController);
	auto* Player = Spawn<AMoodyController>("P");
	Player->ChangeState(NAME_Spectating);
	Player->ChangeState(NAME_Spectating);
	CHECK(TakeEvents() == "P.-Inactive P.+Spectating");
	Player->Possess(Spawn<APawn>("Body"));
	CHECK(Player->IsInState(NAME_Playing));
	Player->GetPawn()->Destroy();
	CHECK(TakeEvents() == "C.Taken P.+Playing C.Left P.-Playing P.+Inactive");
}

TEST_CASE_METHOD(FPlayingWorld, "A component announces that its parent has moved it", "[actor]")
{
	auto* Crate = Spawn<ACrate>("Crate");
	FVector Heard;
	Crate->Mesh->TransformUpdated.AddLambda(
		[&](USceneComponent* Moved, EUpdateTransformFlags, ETeleportType) { Heard = Moved->GetComponentLocation(); });
	Crate->SetActorLocation({1, 2, 3});
	CHECK(Heard == FVector(11, 2, 3));
}

TEST_CASE("A collision shape's size can be read and changed through its members", "[actor]")
{
	FCollisionShape Shape = FCollisionShape::MakeCapsule(2, 5);
	Shape.Capsule.HalfHeight += Shape.Capsule.Radius;
	CHECK(Shape == FCollisionShape::MakeCapsule(2, 7));
	CHECK(FCollisionShape::MakeBox(FVector(1, 2, 3)).Box.HalfExtentY == 2);
}
