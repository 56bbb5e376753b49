#include "Components/SkeletalMeshComponent.h"
#include "Engine/TargetPoint.h"
#include "Scene.h"
#include "UObject/Package.h"
#include "WorldFixture.h"

static const FRotator QuarterTurn(0, 90, 0);

TEST_CASE_METHOD(FPlayingWorld, "Attached components and actors follow their parent", "[scene]")
{
	ACrate* Cart = World->SpawnActor<ACrate>(FVector(100, 0, 0), QuarterTurn);
	CHECK(Cart->Mesh->GetComponentLocation().Equals({100, 10, 0}));

	ACrate* Load = World->SpawnActor<ACrate>(FVector(100, 50, 0), FRotator::ZeroRotator);
	CHECK(Load->AttachToActor(Cart, FAttachmentTransformRules::KeepWorldTransform));
	CHECK(Load->GetRootComponent()->GetRelativeLocation().Equals({50, 0, 0}));
	CHECK_FALSE(Cart->AttachToComponent(Load->Mesh, FAttachmentTransformRules::KeepWorldTransform));

	Cart->SetActorLocationAndRotation(FVector::ZeroVector, FRotator::ZeroRotator);
	CHECK(Load->Mesh->GetComponentLocation().Equals({50, -10, 0}));
	Load->AddActorLocalOffset({5, 0, 0});
	CHECK(Load->GetActorLocation().Equals({50, -5, 0}));

	TArray<AActor*> Attached;
	Cart->GetAttachedActors(Attached);
	CHECK(Attached == TArray<AActor*>{Load});
	Cart->Destroy();
	CHECK_FALSE(Load->GetAttachParentActor());
	CHECK(Load->GetActorLocation().Equals({50, -5, 0}));
}

TEST_CASE_METHOD(
	FPlayingWorld, "Absolute parts of a transform ignore the parent, and a static component stays put", "[scene]")
{
	ACrate* Crate = World->SpawnActor<ACrate>(FVector(100, 0, 0), QuarterTurn);
	Crate->Mesh->SetUsingAbsoluteRotation(true);
	CHECK(Crate->Mesh->GetComponentRotation().IsNearlyZero());
	CHECK(Crate->Mesh->GetComponentLocation().Equals({100, 10, 0}));

	const FLogCapture Log;
	Crate->GetRootComponent()->SetMobility(EComponentMobility::Static);
	CHECK_FALSE(Crate->SetActorLocation(FVector::ZeroVector));
	CHECK_CONTAINS(Log.Text, "not Movable");
}

TEST_CASE_METHOD(FPlayingWorld, "Destroying a root component can promote its child", "[scene]")
{
	ACrate* Crate = World->SpawnActor<ACrate>(FVector(100, 0, 0), FRotator::ZeroRotator);
	Crate->GetRootComponent()->DestroyComponent(true);
	CHECK(Crate->GetRootComponent() == Crate->Mesh.Get());
	CHECK(Crate->GetActorLocation().Equals({110, 0, 0}));
	CHECK(Crate->Mesh->GetNumChildrenComponents() == 0);
}

TEST_CASE_METHOD(FPlayingWorld, "A cycle of attachments in a map is reported and broken", "[scene]")
{
	UWorld* Map = NewObject<UWorld>(CreatePackage("/Game/Knot"), "Knot");
	USceneComponent* A = NewObject<ACrate>(Map->PersistentLevel)->GetRootComponent();
	USceneComponent* B = NewObject<ACrate>(Map->PersistentLevel)->GetRootComponent();
	A->SetupAttachment(B);
	B->SetupAttachment(A);
	const FLogCapture Log;
	Map->BeginPlay();
	CHECK_CONTAINS(Log.Text, "is attached to itself");
	CHECK(A->GetAttachmentRoot() == B);
	Map->DestroyWorld();
}

TEST_CASE_METHOD(FPlayingWorld, "The scene has a current proxy for each registered mesh", "[scene]")
{
	UStaticMesh* Mesh = NewObject<UStaticMesh>();
	Mesh->SetGeometry({{-1, -2, -3}, {1, 2, 3}, {0, 0, 0}}, {0, 1, 2});
	Mesh->Sockets.Add("Top", FTransform(FVector(0, 0, 3)));
	ACrate* Crate = Spawn<ACrate>("Crate");
	CHECK(World->Scene->GetPrimitives().IsEmpty());

	Crate->Mesh->SetStaticMesh(Mesh);
	Crate->SetActorTransform(FTransform(QuarterTurn, FVector(0, 0, 50), FVector(2)));
	REQUIRE(World->Scene->GetPrimitives().Num() == 1);
	const FPrimitiveSceneProxy* Proxy = World->Scene->GetPrimitives()[0];
	CHECK(Proxy->GetResource() == Mesh);
	CHECK(Proxy->GetOwnerName() == "Crate");
	CHECK(Proxy->GetLocalToWorld().GetOrigin().Equals({0, 20, 50}));
	CHECK(Proxy->GetBounds().BoxExtent.Equals({4, 2, 6}));
	CHECK(Crate->Mesh->GetSocketLocation("Top").Equals({0, 20, 56}));
	CHECK(Proxy->IsShown());

	Crate->SetActorHiddenInGame(true);
	CHECK_FALSE(World->Scene->GetPrimitives()[0]->IsShown());
	Crate->Destroy();
	CHECK(World->Scene->GetPrimitives().IsEmpty());
}

TEST_CASE_METHOD(FPlayingWorld, "What is attached to a bone follows the pose", "[scene]")
{
	USkeletalMesh* Arm = NewObject<USkeletalMesh>();
	Arm->Bones = {{"Shoulder", INDEX_NONE, FTransform()}, {"Hand", 0, FTransform(FVector(30, 0, 0))}};
	auto* Body = Cast<USkeletalMeshComponent>(Spawn<ATicker>("Robot")->AddComponentByClass(
		USkeletalMeshComponent::StaticClass(), false, FTransform(), false));
	Body->SetSkeletalMesh(Arm);
	ACrate* Held = Spawn<ACrate>("Held");
	Held->AttachToComponent(Body, FAttachmentTransformRules::SnapToTargetNotIncludingScale, "Hand");

	CHECK(Body->SetBoneLocalTransform("Shoulder", FTransform(QuarterTurn)));
	CHECK(Held->GetActorLocation().Equals({0, 30, 0}));
	CHECK(Body->SceneProxy->GetBounds().Origin.Equals({0, 15, 0}));
}

TEST_CASE_METHOD(FPlayingWorld, "A child actor lives as long as its component", "[scene]")
{
	ACrate* Crate = World->SpawnActor<ACrate>(FVector(100, 0, 0), FRotator::ZeroRotator);
	auto* Holder = Cast<UChildActorComponent>(
		Crate->AddComponentByClass(UChildActorComponent::StaticClass(), false, FTransform(FVector(0, 0, 5)), false));
	Holder->SetChildActorClass(ACrate::StaticClass());
	CHECK_FALSE(Holder->GetChildActor());

	Holder->SetChildActorClass(AProbe::StaticClass());
	const AActor* Child = Holder->GetChildActor();
	CHECK(Child->HasActorBegunPlay());
	CHECK(Child->GetParentActor() == Crate);
	Crate->AddActorWorldOffset({0, 1, 0});
	CHECK(Child->GetActorLocation().Equals({100, 1, 5}));
	Crate->Destroy();
	CHECK_FALSE(IsValid(Child));
}

TEST_CASE_METHOD(FPlayingWorld, "A component reference goes by override, property, path, and then the root", "[scene]")
{
	ACrate* Crate = World->SpawnActor<ACrate>();
	ATargetPoint* Point = World->SpawnActor<ATargetPoint>(FVector(1, 2, 3), FRotator::ZeroRotator);
	CHECK(Point->GetActorLocation() == FVector(1, 2, 3));

	FComponentReference Reference;
	CHECK(Reference.GetComponent(Crate) == Crate->GetRootComponent());
	Reference.PathToComponent = "Mesh";
	CHECK(Reference.GetComponent(Crate) == Crate->Mesh);
	CHECK_FALSE(Reference.GetComponent(Point));
	Reference.ComponentProperty = "RootComponent";
	CHECK(Reference.GetComponent(Crate) == Crate->GetRootComponent());

	Reference.OtherActor = Point;
	CHECK(Reference.GetComponent(Crate) == Point->GetRootComponent());
	Point->Destroy();
	CHECK_FALSE(Reference.GetComponent(Crate));
	Reference.OverrideComponent = Crate->Mesh;
	CHECK(Reference.GetComponent(nullptr) == Crate->Mesh);
}
