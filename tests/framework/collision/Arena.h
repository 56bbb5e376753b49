#pragma once

#include "Engine/StaticMeshActor.h"
#include "ObjectFixture.h"
#include "Playground.h"
#include "TestFramework.h"

/** How far a walking capsule is above its floor. */
inline constexpr double Hover = 2.15;

inline bool Near(double Value, double Expected, double Tolerance = 0.01)
{
	UNSCOPED_INFO(Value << " should be " << Expected);
	return FMath::Abs(Value - Expected) <= Tolerance;
}

inline bool Near(const FVector& Value, const FVector& Expected, double Tolerance = 0.01)
{
	UNSCOPED_INFO(*Value.ToString() << " should be " << *Expected.ToString());
	return Value.Equals(Expected, Tolerance);
}

/** A world that has begun play, and ways to furnish it. */
struct FArena : FObjectFixture
{
	FArena() { World->BeginPlay(); }
	~FArena() { World->DestroyWorld(); }

	template <class T>
	T* Spawn(const FVector& Location, const FVector& Scale = FVector::OneVector, const FRotator& Rotation = {}) const
	{
		return World->SpawnActor<T>(T::StaticClass(), FTransform(Rotation, Location, Scale));
	}

	ABlock* Block(const FVector& Min, const FVector& Max) const
	{
		return Spawn<ABlock>((Min + Max) / 2, (Max - Min) / 100);
	}
	ABlock* Floor() const { return Block({-5000, -5000, -100}, {5000, 5000, 0}); }

	/** A slope that rises along X from the line X = 200 on the floor. */
	ABlock* Ramp(double Degrees) const
	{
		const FRotator Tilt(Degrees, 0, 0);
		return Spawn<ABlock>(FVector(200, 0, 0) + Tilt.RotateVector({900, 0, -50}), {20, 20, 1}, Tilt);
	}

	/** A mesh that joins each point of an outline in the XZ plane to the next, 1000 units wide. */
	AStaticMeshActor* Terrain(const TArray<FVector2f>& Outline) const
	{
		TArray<FVector3f> Vertices;
		TArray<int32> Indices;
		for (const FVector2f& Point : Outline)
		{
			if (const int32 Next = Vertices.Num(); Next > 0)
			{
				Indices.Append({Next - 2, Next - 1, Next, Next - 1, Next + 1, Next});
			}
			Vertices.Append({FVector3f(Point.X, -500, Point.Y), FVector3f(Point.X, 500, Point.Y)});
		}
		auto* Mesh = NewObject<UStaticMesh>();
		Mesh->SetGeometry(Vertices, Indices);
		auto* Actor = Spawn<AStaticMeshActor>(FVector::ZeroVector);
		Actor->GetStaticMeshComponent()->SetStaticMesh(Mesh);
		return Actor;
	}

	ABall* SolidBall(const FVector& Location) const
	{
		auto* Ball = Spawn<ABall>(Location);
		Ball->Sphere->SetCollisionProfileName(TEXT("BlockAllDynamic"));
		return Ball;
	}

	AAthlete* Athlete(const FVector& Feet = FVector::ZeroVector) const
	{
		auto* Spawned = Spawn<AAthlete>(Feet + FVector(0, 0, 88 + Hover));
		Spawned->SpawnDefaultController();
		return Spawned;
	}

	void Run(double Seconds, float Step = 1.0f / 60) const
	{
		for (int64 Frame = FMath::RoundToInt64(Seconds / Step); Frame > 0; --Frame)
		{
			World->Tick(LEVELTICK_All, Step);
		}
	}

	UWorld* World = UWorld::CreateWorld(EWorldType::Game);
};
