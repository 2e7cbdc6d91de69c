#include "core/collapse/plan_world.h"

#include "core/base/ranges.h"
#include "core/collapse/box_sweep.h"
#include "core/collapse/convex.h"
#include "core/geometry/cell_index.h"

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
constexpr double kWallCell_m = 4;

struct Interval {
    double bottom_m = 0;
    double top_m = 0;
};

struct Wall {
    b2EdgeShape edge;
    BuildingId building;
    Interval heights;
    Box extent;
    /// Of length 1, towards its left.
    b2Vec2 normal;
    bool isInWorld = false;
};

struct Body {
    /// About its centre of mass. With no corners, it is a disc.
    b2PolygonShape polygon;
    b2MassData mass{};
    Interval heights;
    b2Transform frame{};
    float turn_rad = 0;
    b2Vec2 velocity{};
    float spin_rads = 0;
    /// Null while it touches nothing.
    b2Body* inWorld = nullptr;
    bool touches = false;
    bool isRemoved = false;

    [[nodiscard]] bool isDisc() const { return polygon.m_count == 0; }
};

b2Vec2 toBox2d(Vec2 a) {
    return {static_cast<float>(a.x), static_cast<float>(a.y)};
}

Vec2 fromBox2d(b2Vec2 a) {
    return {a.x, a.y};
}

bool areLevel(const Interval& a, const Interval& b) {
    return std::min(a.top_m, b.top_m) - std::max(a.bottom_m, b.bottom_m) > kLeastOverlap_m;
}

b2CircleShape leastDisc() {
    b2CircleShape disc;
    disc.m_radius = static_cast<float>(kLeastWidth_m);
    return disc;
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
    const b2CircleShape disc = leastDisc();
    world->CreateBody(&definition)->CreateFixture(&disc, 1);
    world->CreateBody(&definition)->CreateFixture(&disc, 1);
    world->Step(0, 1, 1);
}

bool isStacked(const b2Manifold& manifold, const b2WorldManifold& touch) {
    return std::min(touch.separations[0], manifold.pointCount > 1 ? touch.separations[1] : 0) <= -kStackedDepth_m;
}

/// Whether all of a polygon lies beyond a line, on the side that its normal points to, and out of touch with it.
bool isBeyond(const Body& body, b2Vec2 point, b2Vec2 normal) {
    const b2Vec2 own = b2MulT(body.frame.q, normal);
    float least_m = b2_maxFloat;
    for (const b2Vec2 corner : std::span(body.polygon.m_vertices, body.polygon.m_count)) {
        least_m = std::min(least_m, b2Dot(own, corner));
    }
    return least_m + b2Dot(normal, body.frame.p - point) > 2 * b2_polygonRadius;
}

/// For two whose boxes overlap. Discs are too few to be worth a closer look.
bool mayPush(const Body& a, const Body& b) {
    if (a.isDisc() || b.isDisc()) {
        return true;
    }
    b2Manifold manifold;
    b2CollidePolygons(&manifold, &a.polygon, a.frame, &b.polygon, b.frame);
    if (manifold.pointCount == 0) {
        return false;
    }
    b2WorldManifold touch;
    touch.Initialize(&manifold, a.frame, a.polygon.m_radius, b.frame, b.polygon.m_radius);
    return !isStacked(manifold, touch);
}

/// It errs only near a wall's ends, and towards yes.
bool mayPush(const Body& body, const Wall& wall) {
    const bool isOnLeft = b2Dot(wall.normal, body.frame.p - wall.edge.m_vertex1) > 0;
    return body.isDisc() || !isBeyond(body, wall.edge.m_vertex1, isOnLeft ? wall.normal : -wall.normal);
}

void enclose(const Body& body, UprightBox& box) {
    const float skin_m = body.isDisc() ? static_cast<float>(kLeastWidth_m) : b2_polygonRadius;
    b2Vec2 low{0, 0};
    b2Vec2 high{0, 0};
    for (const b2Vec2 corner : std::span(body.polygon.m_vertices, body.polygon.m_count)) {
        const b2Vec2 turned = b2Mul(body.frame.q, corner);
        low = b2Min(low, turned);
        high = b2Max(high, turned);
    }
    box = {body.frame.p.x + low.x - skin_m,
           body.frame.p.x + high.x + skin_m,
           body.frame.p.y + low.y - skin_m,
           body.frame.p.y + high.y + skin_m,
           static_cast<float>(body.heights.bottom_m),
           static_cast<float>(body.heights.top_m),
           box.number};
}

/// The step that Box2D would make, with its limit on speed.
void coast(Body& body, float seconds) {
    if (const float way_m = body.velocity.Length() * seconds; way_m > b2_maxTranslation) {
        body.velocity *= b2_maxTranslation / way_m;
    }
    body.spin_rads = std::clamp(body.spin_rads, -b2_maxRotation / seconds, b2_maxRotation / seconds);
    body.turn_rad += body.spin_rads * seconds;
    body.frame.Set(body.frame.p + seconds * body.velocity, body.turn_rad);
}

} // namespace

/// Box2D's own search for contacts knows no heights, and it takes as long over a lone body as over one in a jam. So a
/// body is in its world only for the steps in which it touches something, and coasts in the others.
class PlanWorld::Engine : public b2ContactFilter, public b2ContactListener {
public:
    explicit Engine(Vec2 localOrigin) : origin(localOrigin) {
        world_.SetContactFilter(this);
        world_.SetContactListener(this);
        // Continuous collision counts its calls in globals, on which parallel worlds would race.
        world_.SetContinuousPhysics(false);
        world_.SetAllowSleeping(false);
        const b2BodyDef fixed;
        ground_ = world_.CreateBody(&fixed);
    }

    void addWall(const Segment& line, BuildingId building, double height_m) {
        b2EdgeShape edge;
        edge.SetTwoSided(toBox2d(line.from), toBox2d(line.to));
        walls_.push_back({edge, building, {0, height_m}, bounds(line), toBox2d(leftOf(unit(line.to - line.from)))});
        wallLines_.push_back(line);
        wallsByPlace_.reset();
    }

    std::size_t add(const Body& body) {
        const auto number = static_cast<std::uint32_t>(bodies.size());
        bodies.push_back(body);
        present_.push_back(number);
        boxes_.push_back({.number = number});
        return number;
    }

    void leaveWorld(Body& body) {
        if (body.inWorld != nullptr) {
            world_.DestroyBody(std::exchange(body.inWorld, nullptr));
        }
    }

    const std::vector<Blow>& step(float seconds) {
        findTouches();
        // In an order that does not depend on how the boxes were sorted.
        std::ranges::sort(wallsMet_);
        for (const std::uint32_t number : std::exchange(wallsMet_, {})) {
            attach(*ground_, walls_[number].edge, number);
        }
        for (const std::uint32_t number : present_) {
            if (Body& body = bodies[number]; std::exchange(body.touches, false)) {
                handOver(number);
            } else {
                leaveWorld(body);
                coast(body, seconds);
            }
        }
        blows_.clear();
        world_.Step(seconds, kVelocityIterations, kPositionIterations);
        takeBack();
        return blows_;
    }

    /// Pieces in the air all fall alike, so two that are not level stay so until one lands. Walls come into reach.
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override {
        return a->GetBody() == ground_ || b->GetBody() == ground_ ||
               areLevel(bodies[numberOf(a)].heights, bodies[numberOf(b)].heights);
    }

    void PreSolve(b2Contact* contact, const b2Manifold* /*before*/) override {
        const Interval& heights = bodies[numberOf(contact->GetFixtureB())].heights;
        if (const Wall* wall = wallIn(*contact)) {
            contact->SetEnabled(areLevel(wall->heights, heights));
        } else {
            contact->SetEnabled(areLevel(bodies[numberOf(contact->GetFixtureA())].heights, heights) &&
                                !isStacked(*contact->GetManifold(), touchOf(*contact)));
        }
    }

    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override {
        const float total = impulse->normalImpulses[0] + (impulse->count > 1 ? impulse->normalImpulses[1] : 0);
        if (const Wall* wall = wallIn(*contact); wall != nullptr && total > 0) {
            blows_.push_back({numberOf(contact->GetFixtureB()), wall->building,
                              origin + fromBox2d(touchOf(*contact).points[0]), total});
        }
    }

    Vec2 origin;
    std::vector<Body> bodies;

private:
    void findTouches() {
        std::erase_if(present_, [this](std::uint32_t number) { return bodies[number].isRemoved; });
        std::erase_if(boxes_, [this](const UprightBox& box) { return bodies[box.number].isRemoved; });
        if (!wallsByPlace_) {
            wallsByPlace_.emplace(wallLines_, kWallCell_m);
        }
        for (UprightBox& box : boxes_) {
            enclose(bodies[box.number], box);
            findWallsAt(box);
        }
        findOverlaps(boxes_, pairs_);
        for (const auto& [first, second] : pairs_) {
            Body& a = bodies[std::min(first, second)];
            Body& b = bodies[std::max(first, second)];
            if (!(a.touches && b.touches) && areLevel(a.heights, b.heights) && mayPush(a, b)) {
                a.touches = b.touches = true;
            }
        }
    }

    void findWallsAt(const UprightBox& box) {
        Body& body = bodies[box.number];
        const Box near = Box{{box.west, box.south}, {box.east, box.north}}.grown(b2_polygonRadius);
        wallsByPlace_->forEachNear(near, [&](std::uint32_t number) {
            Wall& wall = walls_[number];
            if (near.overlaps(wall.extent) && areLevel(wall.heights, body.heights) && mayPush(body, wall)) {
                body.touches = true;
                if (!std::exchange(wall.isInWorld, true)) {
                    wallsMet_.push_back(number);
                }
            }
        });
    }

    void handOver(std::uint32_t number) {
        Body& body = bodies[number];
        if (body.inWorld == nullptr) {
            b2BodyDef definition;
            definition.type = b2_dynamicBody;
            definition.position = body.frame.p;
            definition.angle = body.turn_rad;
            body.inWorld = world_.CreateBody(&definition);
            const b2CircleShape disc = leastDisc();
            attach(*body.inWorld, body.isDisc() ? static_cast<const b2Shape&>(disc) : body.polygon, number);
            body.inWorld->SetMassData(&body.mass);
        }
        body.inWorld->SetLinearVelocity(body.velocity);
        body.inWorld->SetAngularVelocity(body.spin_rads);
    }

    /// Box2D lists the newest body first, so the ground is its last.
    void takeBack() {
        for (b2Body* moved = world_.GetBodyList(); moved != ground_; moved = moved->GetNext()) {
            Body& body = bodies[numberOf(moved->GetFixtureList())];
            body.frame = moved->GetTransform();
            body.turn_rad = moved->GetAngle();
            body.velocity = moved->GetLinearVelocity();
            body.spin_rads = moved->GetAngularVelocity();
        }
    }

    static void attach(b2Body& body, const b2Shape& shape, std::size_t number) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.friction = kFriction;
        fixture.restitution = kRestitution;
        fixture.userData.pointer = number;
        body.CreateFixture(&fixture);
    }

    /// Among the walls, or among the bodies.
    static std::size_t numberOf(b2Fixture* fixture) { return fixture->GetUserData().pointer; }

    /// Box2D puts the edge first in a contact. Null for one of two bodies.
    const Wall* wallIn(b2Contact& contact) const {
        return contact.GetFixtureA()->GetBody() == ground_ ? &walls_[numberOf(contact.GetFixtureA())] : nullptr;
    }

    static b2WorldManifold touchOf(const b2Contact& contact) {
        b2WorldManifold touch;
        contact.GetWorldManifold(&touch);
        return touch;
    }

    b2World world_{{0, 0}};
    b2Body* ground_ = nullptr;
    std::vector<Wall> walls_;
    std::vector<Segment> wallLines_;
    std::optional<CellIndex> wallsByPlace_;
    /// Those that are touched for the first time in this step. They then stay in the world.
    std::vector<std::uint32_t> wallsMet_;
    /// The bodies that are not removed: by number, and from west to east.
    std::vector<std::uint32_t> present_;
    std::vector<UprightBox> boxes_;
    std::vector<NumberPair> pairs_;
    std::vector<Blow> blows_;
};

PlanWorld::PlanWorld(Vec2 origin) : engine_(std::make_unique<Engine>(origin)) {
    static std::once_flag once;
    std::call_once(once, makeFirstContact);
}

PlanWorld::~PlanWorld() = default;

void PlanWorld::addWall(const Segment& wall, BuildingId building, double height_m) {
    if (distance(wall.from, wall.to) >= kShortestWall_m) {
        engine_->addWall({wall.from - engine_->origin, wall.to - engine_->origin}, building, height_m);
    }
}

std::size_t PlanWorld::add(const Piece& piece) {
    const Vec2 centre = centroid(piece.outline);
    Body body{.heights = {piece.bottom_m, piece.top_m},
              .frame = {toBox2d(centre - engine_->origin), b2Rot(0)},
              .velocity = toBox2d(piece.velocity),
              .spin_rads = static_cast<float>(piece.spin_rads)};
    b2MassData ofUnitDensity{};
    if (const std::vector<b2Vec2> corners = safeCorners(piece.outline, centre); corners.empty()) {
        leastDisc().ComputeMass(&ofUnitDensity, 1);
    } else {
        body.polygon.Set(corners.data(), static_cast<int>(corners.size()));
        body.polygon.ComputeMass(&ofUnitDensity, 1);
    }
    constexpr double kLeastMass_t = 1e-3;
    const auto mass_t = static_cast<float>(std::max(piece.volume_m3 * kRubbleDensity_tm3, kLeastMass_t));
    body.mass = {.mass = mass_t, .center = {0, 0}, .I = ofUnitDensity.I * mass_t / ofUnitDensity.mass};
    return engine_->add(body);
}

void PlanWorld::remove(std::size_t body) {
    engine_->leaveWorld(engine_->bodies[body]);
    engine_->bodies[body].isRemoved = true;
}

Placement PlanWorld::poseOf(std::size_t body) const {
    const Body& moving = engine_->bodies[body];
    return {engine_->origin + fromBox2d(moving.frame.p), moving.turn_rad, fromBox2d(moving.velocity), moving.spin_rads};
}

void PlanWorld::setVelocity(std::size_t body, Vec2 velocity, double spin_rads) {
    engine_->bodies[body].velocity = toBox2d(velocity);
    engine_->bodies[body].spin_rads = static_cast<float>(spin_rads);
}

void PlanWorld::stopAt(std::size_t body, const Placement& pose) {
    Body& stopped = engine_->bodies[body];
    engine_->leaveWorld(stopped);
    stopped.turn_rad = static_cast<float>(pose.turn_rad);
    stopped.frame.Set(toBox2d(pose.centre - engine_->origin), stopped.turn_rad);
    setVelocity(body, {}, 0);
}

void PlanWorld::setInterval(std::size_t body, double bottom_m, double top_m) {
    engine_->bodies[body].heights = {bottom_m, top_m};
}

void PlanWorld::leaveTier(std::size_t body) {
    if (b2Body* inWorld = engine_->bodies[body].inWorld) {
        inWorld->GetFixtureList()->Refilter();
    }
}

const std::vector<Blow>& PlanWorld::step(double seconds) {
    return engine_->step(static_cast<float>(seconds));
}

} // namespace clearway
