#pragma once

#include "Components/MeshComponent.h"
#include "Engine/SkeletalMesh.h"

#include "SkeletalMeshComponent.generated.h"

/** Shows a USkeletalMesh in a pose that your code sets. Each bone is a socket. */
UCLASS()
class ENGINE_API USkeletalMeshComponent : public UMeshComponent
{
	GENERATED_BODY()

public:
	USkeletalMesh* GetSkeletalMeshAsset() const { return SkeletalMesh; }

	/** Also returns to the rest pose. */
	virtual void SetSkeletalMesh(USkeletalMesh* NewMesh);
	void SetSkeletalMeshAsset(USkeletalMesh* NewMesh) { SetSkeletalMesh(NewMesh); }

	int32 GetNumBones() const { return SkeletalMesh ? SkeletalMesh->Bones.Num() : 0; }
	int32 GetBoneIndex(FName BoneName) const;

	/** In world space. */
	FTransform GetBoneTransform(int32 BoneIndex) const
	{
		return GetBoneInComponentSpace(BoneIndex) * GetComponentTransform();
	}

	/** Poses a bone relative to its parent, and moves what is attached. False if there is no such bone. */
	bool SetBoneLocalTransform(FName BoneName, const FTransform& Transform);

	virtual const UObject* GetMeshAsset() const override { return SkeletalMesh; }
	virtual FBoxSphereBounds CalcBounds(const FTransform& LocalToWorld) const override;
	virtual FTransform GetSocketTransform(FName SocketName, ERelativeTransformSpace Space = RTS_World) const override
	{
		return FromWorldSpace(GetBoneTransform(GetBoneIndex(SocketName)), Space);
	}
	virtual bool DoesSocketExist(FName SocketName) const override { return GetBoneIndex(SocketName) != INDEX_NONE; }

	/** Change it with SetSkeletalMesh. */
	UPROPERTY(EditAnywhere, Category = Mesh)
	TObjectPtr<USkeletalMesh> SkeletalMesh;

private:
	FTransform GetBoneInComponentSpace(int32 BoneIndex) const;

	/** The bones that are not at rest, by index. */
	TMap<int32, FTransform> Pose;
};
