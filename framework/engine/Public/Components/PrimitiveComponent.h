#pragma once

#include "Components/SceneComponent.h"
#include "PhysicsEngine/BodyInstance.h"
#include "WorldCollision.h"

#include "PrimitiveComponent.generated.h"

class APawn;
class FPrimitiveSceneProxy;
class FScene;
class UStaticMesh;

namespace ZConstruct::Detail
{
class ICollisionBody;
}

/** Whether a character may step up onto a component. ECB_Owner asks AActor::CanBeBaseForCharacter. */
UENUM()
enum ECanBeCharacterBase : int
{
	ECB_No,
	ECB_Yes,
	ECB_Owner,
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE_FiveParams(FComponentHitSignature, UPrimitiveComponent*, HitComponent, AActor*,
	OtherActor, UPrimitiveComponent*, OtherComp, FVector, NormalImpulse, const FHitResult&, Hit);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_SixParams(FComponentBeginOverlapSignature, UPrimitiveComponent*, OverlappedComponent,
	AActor*, OtherActor, UPrimitiveComponent*, OtherComp, int32, OtherBodyIndex, bool, bFromSweep, const FHitResult&,
	SweepResult);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_FourParams(FComponentEndOverlapSignature, UPrimitiveComponent*, OverlappedComponent,
	AActor*, OtherActor, UPrimitiveComponent*, OtherComp, int32, OtherBodyIndex);

/**
 * A scene component with a shape. While registered it has a proxy in its world's FScene, and a body in the world's
 * collision if HasCollisionShape. A subclass overrides CalcBounds.
 */
UCLASS(Abstract)
class ENGINE_API UPrimitiveComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	UPrimitiveComponent(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	/** Return a new proxy, which the scene then owns, or null to stay out of the scene. */
	virtual FPrimitiveSceneProxy* CreateSceneProxy();
	virtual void MarkRenderStateDirty() override;

	// Its shape

	/** False unless overridden. Call RecreatePhysicsState when the answer or the shape changes. */
	virtual bool HasCollisionShape() const { return false; }

	/** Scaled, and turned as the component is. By default the box of its bounds. */
	virtual FCollisionShape GetCollisionShape(float Inflation = 0) const;

	/** Where that shape's centre is. */
	virtual FVector GetCollisionCenter() const;

	/** If not null, others collide with these triangles instead of with the shape. */
	virtual const UStaticMesh* GetCollisionMesh() const { return nullptr; }
	void RecreatePhysicsState();
	bool IsPhysicsStateCreated() const { return Body != nullptr; }

	// What it collides with

	UFUNCTION(BlueprintCallable, Category = Collision)
	virtual void SetCollisionProfileName(FName InCollisionProfileName, bool bUpdateOverlaps = true);

	UFUNCTION(BlueprintCallable, Category = Collision)
	virtual void SetCollisionEnabled(ECollisionEnabled::Type NewType);
	virtual void SetCollisionObjectType(ECollisionChannel Channel);
	virtual void SetCollisionResponseToChannel(ECollisionChannel Channel, ECollisionResponse NewResponse);
	virtual void SetCollisionResponseToAllChannels(ECollisionResponse NewResponse);
	virtual void SetCollisionResponseToChannels(const FCollisionResponseContainer& NewResponses);
	void SetGenerateOverlapEvents(bool bInGenerateOverlapEvents);
	void SetNotifyRigidBodyCollision(bool bNotify) { BodyInstance.bNotifyRigidBodyCollision = bNotify; }

	FName GetCollisionProfileName() const { return BodyInstance.GetCollisionProfileName(); }
	bool GetGenerateOverlapEvents() const { return bGenerateOverlapEvents; }
	FBodyInstance* GetBodyInstance() { return &BodyInstance; }

	/** NoCollision while its actor's collision is off. */
	ECollisionEnabled::Type GetCollisionEnabled() const;
	bool IsCollisionEnabled() const { return GetCollisionEnabled() != ECollisionEnabled::NoCollision; }
	bool IsQueryCollisionEnabled() const { return CollisionEnabledHasQuery(GetCollisionEnabled()); }
	ECollisionChannel GetCollisionObjectType() const { return BodyInstance.GetObjectType(); }
	const FCollisionResponseContainer& GetCollisionResponseToChannels() const
	{
		return BodyInstance.GetResponseToChannels();
	}
	ECollisionResponse GetCollisionResponseToChannel(ECollisionChannel Channel) const
	{
		return BodyInstance.GetResponseToChannel(Channel);
	}
	ECollisionResponse GetCollisionResponseToComponent(const UPrimitiveComponent* Other) const;

	/** What its own swept moves pass through. */
	void IgnoreActorWhenMoving(AActor* Actor, bool bShouldIgnore);
	void IgnoreComponentWhenMoving(UPrimitiveComponent* Component, bool bShouldIgnore);
	const TArray<TObjectPtr<AActor>>& GetMoveIgnoreActors() const { return MoveIgnoreActors; }
	void ClearMoveIgnoreActors() { MoveIgnoreActors.Reset(); }
	void ClearMoveIgnoreComponents() { MoveIgnoreComponents.Reset(); }

	/** Sets a query up to meet what a move of this component would. */
	virtual void InitSweepCollisionParams(
		FCollisionQueryParams& OutParams, FCollisionResponseParams& OutResponses) const;
	virtual bool CanCharacterStepUp(APawn* Pawn) const;
	const FWalkableSlopeOverride& GetWalkableSlopeOverride() const { return BodyInstance.WalkableSlopeOverride; }
	void SetWalkableSlopeOverride(const FWalkableSlopeOverride& Override)
	{
		BodyInstance.WalkableSlopeOverride = Override;
	}

	// What it overlaps. Both must have begun play and generate overlap events, and belong to different actors.

	bool IsOverlappingComponent(const UPrimitiveComponent* Other) const;
	bool IsOverlappingActor(const AActor* Other) const;
	void GetOverlappingComponents(TArray<UPrimitiveComponent*>& OutComponents) const;
	void GetOverlappingActors(TArray<AActor*>& OutActors, TSubclassOf<AActor> ClassFilter = nullptr) const;
	void GetOverlappingActors(TSet<AActor*>& OutActors, TSubclassOf<AActor> ClassFilter = nullptr) const;

	// Queries of this component alone, whatever its responses

	bool LineTraceComponent(
		FHitResult& OutHit, const FVector& Start, const FVector& End, const FCollisionQueryParams& Params = {}) const;
	bool SweepComponent(FHitResult& OutHit, const FVector& Start, const FVector& End, const FQuat& Rotation,
		const FCollisionShape& Shape, bool bTraceComplex = false) const;
	bool OverlapComponent(const FVector& Position, const FQuat& Rotation, const FCollisionShape& Shape) const;

	/** The distance to it: 0 from inside, and -1 if it has no body. */
	float GetClosestPointOnCollision(const FVector& Point, FVector& OutPointOnBody, FName BoneName = NAME_None) const;

	// There are no simulated bodies. Each setter logs that it is refused, unless it asks for rest.

	bool IsSimulatingPhysics(FName /*BoneName*/ = NAME_None) const { return false; }
	FVector GetPhysicsLinearVelocity(FName /*BoneName*/ = NAME_None) const { return FVector::ZeroVector; }
	FVector GetPhysicsAngularVelocityInDegrees(FName /*BoneName*/ = NAME_None) const { return FVector::ZeroVector; }
	void SetSimulatePhysics(bool bSimulate);
	void AddImpulse(FVector Impulse, FName /*BoneName*/ = NAME_None, bool /*bVelChange*/ = false)
	{
		SetSimulatePhysics(!Impulse.IsZero());
	}
	void AddImpulseAtLocation(FVector Impulse, FVector /*Location*/, FName BoneName = NAME_None)
	{
		AddImpulse(Impulse, BoneName);
	}
	void AddForce(FVector Force, FName BoneName = NAME_None, bool /*bAccelChange*/ = false)
	{
		AddImpulse(Force, BoneName);
	}
	void SetAllPhysicsLinearVelocity(FVector NewVelocity, bool bAddToCurrent = false);
	void SetAllPhysicsAngularVelocityInDegrees(const FVector& NewVelocity, bool bAddToCurrent = false);

	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	virtual void BeginDestroy() override;
	virtual void PostEditChangeProperty(FPropertyChangedEvent& Event) override;

	/** Null unless it is in a scene. */
	FPrimitiveSceneProxy* SceneProxy = nullptr;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Collision)
	FBodyInstance BodyInstance;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Collision)
	TEnumAsByte<ECanBeCharacterBase> CanCharacterStepUpOn = ECB_Yes;

	/** Keeps a body while its collision is off, for the queries of this component alone. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Collision)
	bool bAlwaysCreatePhysicsState = false;

	UPROPERTY(Transient)
	TArray<TObjectPtr<AActor>> MoveIgnoreActors;

	UPROPERTY(Transient)
	TArray<TObjectPtr<UPrimitiveComponent>> MoveIgnoreComponents;

	/** A swept move was blocked: this component's by another, or another's by this. */
	UPROPERTY(BlueprintAssignable, Category = Collision)
	FComponentHitSignature OnComponentHit;

	UPROPERTY(BlueprintAssignable, Category = Collision)
	FComponentBeginOverlapSignature OnComponentBeginOverlap;

	UPROPERTY(BlueprintAssignable, Category = Collision)
	FComponentEndOverlapSignature OnComponentEndOverlap;

protected:
	virtual void OnRegister() override;
	virtual void OnUnregister() override;
	virtual void CreateRenderState() override;
	virtual void DestroyRenderState() override;
	virtual void SendRenderTransform() override;
	virtual bool MoveComponentImpl(const FVector& Delta, const FQuat& NewRotation, bool bSweep,
		FHitResult* OutHit = nullptr, EMoveComponentFlags MoveFlags = MOVECOMP_NoFlags,
		ETeleportType Teleport = ETeleportType::None) override;

	/** Makes, keeps or drops its body, as its settings now call for. */
	virtual void OnComponentCollisionSettingsChanged(bool bUpdateOverlaps = true);
	void DestroyBody();

private:
	friend class AActor;
	friend class FScene;
	friend class FScopedMovementUpdate;
	friend class USceneComponent;

	/** Each side has one. The flags see to it that nobody hears an overlap end who did not hear it begin. */
	struct FOverlap
	{
		TWeakObjectPtr<UPrimitiveComponent> Other;
		bool bToldComponent = false;
		bool bToldActor = false;
		bool bToldActorDelegate = false;
	};

	bool WantsBody() const;
	void UpdateBody();
	bool CanOverlap() const;
	bool CanOverlapWith(const UPrimitiveComponent& Other) const;
	bool Touches(const UPrimitiveComponent& Other) const;
	FOverlap* FindOverlap(const UPrimitiveComponent* Other);
	bool HasToldActorOf(const AActor* OtherActor, bool FOverlap::* Told) const;
	void UpdateOwnOverlaps();
	void BeginOverlap(UPrimitiveComponent& Other, const FHitResult* SweepResult);
	void TellOverlapBegan(UPrimitiveComponent& Other, const FHitResult* SweepResult);
	void EndOverlap(UPrimitiveComponent& Other);
	void TellOverlapEnded(UPrimitiveComponent& Other, const FOverlap& Ended);
	void EndAllOverlaps();
	void TellHit(UPrimitiveComponent& Other, bool bSelfMoved, const FHitResult& Hit);
	void DispatchBlockingHit(const FHitResult& Hit);

	FScene* Scene = nullptr;
	ZConstruct::Detail::ICollisionBody* Body = nullptr;
	FVector BodyScale;
	TArray<FOverlap> Overlaps;

	UPROPERTY(EditAnywhere, Category = Collision)
	bool bGenerateOverlapEvents = true;
};
