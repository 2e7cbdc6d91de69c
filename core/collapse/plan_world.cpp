#include "core/collapse/plan_world.h"

#include "core/base/ranges.h"
#include "core/collapse/convex.h"

#include <box2d/box2d.h>

#include <mutex>
#include <utility>

namespace clearway {
namespace {

constexpr float kFriction = 0.5F;
constexpr float kRestitution = 0.1F;
constexpr int kVelocityIterations = 4;
constexpr int kPositionIterations = 2;
/// Bodies are a little smaller than their pieces, so that a storey's pieces start apart.
constexpr double kBodyScale = 0.94;
/// A narrower piece moves as a disc of this radius.
constexpr double kLeastWidth_m = 0.08;
constexpr double kShortestWall_m = 0.02;
/// Intervals that overlap by less only graze.
constexpr double kLeastOverlap_m = 0.05;
/// Bodies that overlap by more in plan did not meet side on: one lies on the other.
constexpr float kStackedDepth_m = 0.4F;

/// A wall or a body. Its place in the list is its fixture's user data.
struct Member {
    b2Body* body = nullptr;
    /// The building of a wall, or the number of a body.
    std::size_t number = 0;
    bool isWall = false;
    double bottom_m = 0;
    double top_m = 0;
};

b2Vec2 toBox2d(Vec2 a) {
    return {static_cast<float>(a.x), static_cast<float>(a.y)};
}

Vec2 fromBox2d(b2Vec2 a) {
    return {a.x, a.y};
}

bool areLevel(const Member& a, const Member& b) {
    return std::min(a.top_m, b.top_m) - std::max(a.bottom_m, b.bottom_m) > kLeastOverlap_m;
}

/// The corners about the centre, or none where Box2D might assert on them.
std::vector<b2Vec2> safeCorners(const Ring& outline, Vec2 centre) {
    const auto shrunk = [centre](Vec2 corner) { return (corner - centre) * kBodyScale; };
    const Ring ring = withFewerCorners(transformed(outline, shrunk), b2_maxPolygonVertices);
    return slenderWidth(ring) >= kLeastWidth_m ? transformed(ring, toBox2d) : std::vector<b2Vec2>();
}

/// Box2D fills a global table, without a lock, when it makes its first contact.
void makeFirstContact() {
    const auto world = std::make_unique<b2World>(b2Vec2{0, 0});
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    b2CircleShape circle;
    circle.m_radius = 1;
    world->CreateBody(&definition)->CreateFixture(&circle, 1);
    world->CreateBody(&definition)->CreateFixture(&circle, 1);
    world->Step(0, 1, 1);
}

} // namespace

class PlanWorld::Engine : public b2ContactFilter, public b2ContactListener {
public:
    explicit Engine(Vec2 localOrigin) : origin(localOrigin) {
        world.SetContactFilter(this);
        world.SetContactListener(this);
        // Continuous collision counts its calls in globals, on which parallel worlds would race.
        world.SetContinuousPhysics(false);
        world.SetAllowSleeping(false);
        const b2BodyDef fixed;
        ground = world.CreateBody(&fixed);
    }

    /// Pieces in the air all fall alike, so two that are not level stay so until one lands. Walls come into reach.
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override {
        return memberOf(a).isWall || memberOf(b).isWall || areLevel(memberOf(a), memberOf(b));
    }

    void PreSolve(b2Contact* contact, const b2Manifold* /*before*/) override {
        const Member& a = memberOf(contact->GetFixtureA());
        const Member& b = memberOf(contact->GetFixtureB());
        contact->SetEnabled(areLevel(a, b) && (a.isWall || b.isWall || depthOf(*contact) < kStackedDepth_m));
    }

    /// Box2D puts the edge first in a contact.
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override {
        const Member& wall = memberOf(contact->GetFixtureA());
        const float total = impulse->normalImpulses[0] + (impulse->count > 1 ? impulse->normalImpulses[1] : 0);
        if (wall.isWall && total > 0) {
            b2WorldManifold touch;
            contact->GetWorldManifold(&touch);
            blows.push_back({memberOf(contact->GetFixtureB()).number, BuildingId(wall.number),
                             origin + fromBox2d(touch.points[0]), total});
        }
    }

    void attach(const Member& member, const b2Shape& shape, double density) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = static_cast<float>(density);
        fixture.friction = kFriction;
        fixture.restitution = kRestitution;
        fixture.userData.pointer = members.size();
        members.push_back(member);
        member.body->CreateFixture(&fixture);
    }

    Member& bodyMember(std::size_t body) { return members[bodies[body]]; }

    Vec2 origin;
    b2World world{{0, 0}};
    b2Body* ground = nullptr;
    std::vector<Member> members;
    /// Where each body is among the members.
    std::vector<std::size_t> bodies;
    std::vector<Blow> blows;

private:
    const Member& memberOf(b2Fixture* fixture) const { return members[fixture->GetUserData().pointer]; }

    static float depthOf(b2Contact& contact) {
        b2WorldManifold touch;
        contact.GetWorldManifold(&touch);
        const bool hasTwo = contact.GetManifold()->pointCount > 1;
        return -std::min(touch.separations[0], hasTwo ? touch.separations[1] : 0);
    }
};

PlanWorld::PlanWorld(Vec2 origin) : engine_(std::make_unique<Engine>(origin)) {
    static std::once_flag once;
    std::call_once(once, makeFirstContact);
}

PlanWorld::~PlanWorld() = default;

void PlanWorld::addWall(const Segment& wall, BuildingId building, double height_m) {
    if (distance(wall.from, wall.to) >= kShortestWall_m) {
        b2EdgeShape edge;
        edge.SetTwoSided(toBox2d(wall.from - engine_->origin), toBox2d(wall.to - engine_->origin));
        engine_->attach({.body = engine_->ground, .number = building.index(), .isWall = true, .top_m = height_m}, edge,
                        0);
    }
}

std::size_t PlanWorld::add(const Piece& piece) {
    const Vec2 centre = centroid(piece.outline);
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = toBox2d(centre - engine_->origin);
    definition.linearVelocity = toBox2d(piece.velocity);
    definition.angularVelocity = static_cast<float>(piece.spin_rads);
    const Member member{.body = engine_->world.CreateBody(&definition),
                        .number = engine_->bodies.size(),
                        .bottom_m = piece.bottom_m,
                        .top_m = piece.top_m};
    engine_->bodies.push_back(engine_->members.size());

    b2CircleShape disc;
    disc.m_radius = static_cast<float>(kLeastWidth_m);
    b2PolygonShape polygon;
    const std::vector<b2Vec2> corners = safeCorners(piece.outline, centre);
    if (!corners.empty()) {
        polygon.Set(corners.data(), static_cast<int>(corners.size()));
    }
    const b2Shape& shape = corners.empty() ? static_cast<const b2Shape&>(disc) : polygon;
    b2MassData ofUnitDensity{};
    shape.ComputeMass(&ofUnitDensity, 1);
    constexpr double kLeastMass_t = 1e-3;
    engine_->attach(member, shape, std::max(piece.volume_m3 * kRubbleDensity_tm3, kLeastMass_t) / ofUnitDensity.mass);
    return member.number;
}

void PlanWorld::remove(std::size_t body) {
    engine_->world.DestroyBody(std::exchange(engine_->bodyMember(body).body, nullptr));
}

Placement PlanWorld::poseOf(std::size_t body) const {
    const b2Body& moving = *engine_->bodyMember(body).body;
    return {engine_->origin + fromBox2d(moving.GetPosition()), moving.GetAngle(), fromBox2d(moving.GetLinearVelocity()),
            moving.GetAngularVelocity()};
}

void PlanWorld::setVelocity(std::size_t body, Vec2 velocity, double spin_rads) {
    engine_->bodyMember(body).body->SetLinearVelocity(toBox2d(velocity));
    engine_->bodyMember(body).body->SetAngularVelocity(static_cast<float>(spin_rads));
}

void PlanWorld::stopAt(std::size_t body, const Placement& pose) {
    engine_->bodyMember(body).body->SetTransform(toBox2d(pose.centre - engine_->origin),
                                                 static_cast<float>(pose.turn_rad));
    setVelocity(body, {}, 0);
}

void PlanWorld::setInterval(std::size_t body, double bottom_m, double top_m) {
    engine_->bodyMember(body).bottom_m = bottom_m;
    engine_->bodyMember(body).top_m = top_m;
}

void PlanWorld::leaveTier(std::size_t body) {
    engine_->bodyMember(body).body->GetFixtureList()->Refilter();
}

const std::vector<Blow>& PlanWorld::step(double seconds) {
    engine_->blows.clear();
    engine_->world.Step(static_cast<float>(seconds), kVelocityIterations, kPositionIterations);
    return engine_->blows;
}

} // namespace clearway
