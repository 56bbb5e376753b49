#include "Components/SkeletalMeshComponent.h"
#include "Components/StaticMeshComponent.h"
#include "Engine/CollisionProfile.h"
#include "PrimitiveSceneProxy.h"

namespace
{
class FMeshSceneProxy : public FPrimitiveSceneProxy
{
public:
	using FPrimitiveSceneProxy::FPrimitiveSceneProxy;
	const UObject* GetResource() const override
	{
		return static_cast<const UMeshComponent*>(GetComponent())->GetMeshAsset();
	}
};
}

FPrimitiveSceneProxy* UMeshComponent::CreateSceneProxy()
{
	return GetMeshAsset() ? new FMeshSceneProxy(this) : nullptr;
}

void UStaticMesh::SetGeometry(TArray<FVector3f> InVertices, TArray<int32> InIndices)
{
	Vertices = MoveTemp(InVertices);
	Indices = MoveTemp(InIndices);
	CachedBox.Init();
}

FBox UStaticMesh::GetBoundingBox() const
{
	if (!CachedBox.IsValid)
	{
		for (const FVector3f& Vertex : Vertices)
		{
			CachedBox += FVector(Vertex);
		}
	}
	return CachedBox;
}

UStaticMeshComponent::UStaticMeshComponent(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	BodyInstance.SetCollisionProfileName(UCollisionProfile::BlockAllDynamic_ProfileName);
}

bool UStaticMeshComponent::SetStaticMesh(UStaticMesh* NewMesh)
{
	if (StaticMesh == NewMesh)
	{
		return false;
	}
	StaticMesh = NewMesh;
	RecreatePhysicsState();
	UpdateComponentToWorld();
	MarkRenderStateDirty();
	return true;
}

FBoxSphereBounds UStaticMeshComponent::CalcBounds(const FTransform& LocalToWorld) const
{
	return StaticMesh ? StaticMesh->GetBounds().TransformBy(LocalToWorld) : Super::CalcBounds(LocalToWorld);
}

FTransform UStaticMeshComponent::GetSocketTransform(FName SocketName, ERelativeTransformSpace Space) const
{
	return FromWorldSpace(DoesSocketExist(SocketName) ? StaticMesh->Sockets[SocketName] * GetComponentTransform()
													  : GetComponentTransform(),
		Space);
}

bool UStaticMeshComponent::DoesSocketExist(FName SocketName) const
{
	return StaticMesh && StaticMesh->Sockets.Contains(SocketName);
}

void USkeletalMeshComponent::SetSkeletalMesh(USkeletalMesh* NewMesh)
{
	SkeletalMesh = NewMesh;
	Pose.Reset();
	UpdateComponentToWorld();
	MarkRenderStateDirty();
}

int32 USkeletalMeshComponent::GetBoneIndex(FName BoneName) const
{
	const auto HasName = [BoneName](const FMeshBoneInfo& Bone) { return Bone.Name == BoneName; };
	return SkeletalMesh && !BoneName.IsNone() ? SkeletalMesh->Bones.IndexOfByPredicate(HasName) : INDEX_NONE;
}

FTransform USkeletalMeshComponent::GetBoneInComponentSpace(int32 BoneIndex) const
{
	FTransform Result;
	for (int32 Limit = GetNumBones(); BoneIndex >= 0 && BoneIndex < Limit;)
	{
		const FMeshBoneInfo& Bone = SkeletalMesh->Bones[BoneIndex];
		const FTransform* Posed = Pose.Find(BoneIndex);
		Result = Result * (Posed ? *Posed : Bone.RestPose);
		Limit = std::exchange(BoneIndex, Bone.ParentIndex);
	}
	return Result;
}

bool USkeletalMeshComponent::SetBoneLocalTransform(FName BoneName, const FTransform& Transform)
{
	const int32 Index = GetBoneIndex(BoneName);
	if (Index != INDEX_NONE)
	{
		Pose.Add(Index, Transform);
		UpdateComponentToWorld();
	}
	return Index != INDEX_NONE;
}

FBoxSphereBounds USkeletalMeshComponent::CalcBounds(const FTransform& LocalToWorld) const
{
	FBox Box(ForceInit);
	for (int32 Index = 0; Index < GetNumBones(); ++Index)
	{
		Box += GetBoneInComponentSpace(Index).GetLocation();
	}
	return Box.IsValid ? FBoxSphereBounds(Box.ExpandBy(SkeletalMesh->SkinRadius)).TransformBy(LocalToWorld)
					   : Super::CalcBounds(LocalToWorld);
}
