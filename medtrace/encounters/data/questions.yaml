# The yes/no question, in lay words, that asks a patient or carer about each symptom, history and drug term.
# Yes means that the term is present. Model-written; not reviewed by a clinician.

# Symptoms: blood and childhood
bleeding_tendency: Do you bleed more easily than other people?
easy_bruising: Do you bruise easily?
gum_bleeding: Have your gums been bleeding?
prolonged_bleeding: Do you bleed for an unusually long time after a cut or dental work?
erythromelalgia: Do you get spells when your hands or feet turn red and burning hot?
aquagenic_pruritus: Does your skin itch after a hot bath or shower?
alcohol_induced_node_pain: Do the glands in your neck or armpits hurt after you drink alcohol?
morning_dark_urine: Is your urine very dark first thing in the morning?
during_transfusion: Did this start during or just after a blood transfusion?
periodic_fever: Do you have fevers that go away and keep coming back?
present_from_birth: Has your child had this problem since birth?
few_wet_nappies: Has your baby had fewer wet nappies than usual?
inconsolable_crying: Has your baby been crying so much that nothing will settle them?
developmental_delay: Has your child been slower to reach milestones than others of the same age?
motor_delay: Has your child been late in learning to sit, crawl or walk?
speech_delay: Has your child been late in learning to talk?
developmental_regression: Has your child lost any skills they used to have?
learning_difficulty: Does your child find learning harder than other children do?
food_seeking: Is your child always searching for food, as if never full?
second_wind: When exercise tires your muscles, do you get a second wind after a short rest?
exercise_cramps: Do your muscles cramp when you exercise?
acroparaesthesia: Do you get burning pains in your hands and feet?
sexualised_behaviour: Has your child shown any sexual behaviour or knowledge that seems beyond their age?
waxing_waning_nodes: Do you have swollen glands that shrink and then come up again?
reduced_sweating: Do you sweat very little, even when you are hot?
spell_after_crying: Does your child have spells of going blue or limp straight after crying?
spitting_up: Does your baby often bring up a little milk after feeds?

# Symptoms: circulation, chest, ear, nose and throat
postural_dizziness: Do you feel lightheaded when you stand up?
neck_pressure_syncope: Have you fainted when something pressed on your neck, such as a tight collar or shaving?
syncope_prodrome: Have you felt warm, sick or sweaty just before passing out?
situational_syncope: Have you fainted while coughing, swallowing or using the toilet?
nocturnal_chest_pain: Do you get chest pain during the night?
cyanotic_spells: Does your child have spells of suddenly turning blue?
squatting_relief: Does your child squat down to get their breath back?
sweating_with_feeds: Does your baby get sweaty or worn out while feeding?
intermittent_claudication: Does walking bring on a pain in your calves that goes when you stop?
buttock_claudication: Does walking bring on an ache in your buttocks or thighs that goes when you stop?
arm_claudication: Does your arm quickly start to ache or tire when you use it?
ischaemic_rest_pain: Do you get foot pain at rest that eases when you hang your leg down?
overhead_arm_symptoms: Does your arm go numb, tingly or weak when you hold it above your head?
leg_heaviness: Do your legs feel heavy?
dependent_swelling: Do you have swelling that builds up the longer you are on your feet?
rusty_sputum: Have you coughed up rust-coloured phlegm?
currant_jelly_sputum: Have you coughed up thick, dark red phlegm that looks like jelly?
mucus_plugs: Have you coughed up firm, brownish plugs of mucus?
black_sputum: Have you coughed up black phlegm?
symptoms_away_improve: Do you feel better when you are away from work, such as at weekends or on holiday?
postnasal_drip: Do you feel mucus dripping down the back of your throat?
globus: Does it feel as though there is a lump in your throat?
voice_loss: Have you lost your voice?
halitosis: Have you been troubled by bad breath?
mouth_pain: Is your mouth sore?
dry_mouth: Does your mouth feel dry?
toothache: Have you had toothache?
jaw_pain: Do you have any pain in your jaw?
mealtime_gland_swelling: Do you get a swelling under your jaw or in your cheek when you eat?
nasal_obstruction: Is your nose blocked?
sneezing: Have you been sneezing a lot?
purulent_nasal_discharge: Is thick yellow or green mucus coming from your nose?
watery_rhinorrhoea: Is clear, watery fluid running from your nose?
unilateral_nasal_discharge: Do you have a discharge from just one nostril?
itchy_nose: Is your nose itchy?
seasonal_symptoms: Do your symptoms come back at the same time every year?
facial_pressure: Do you feel pressure behind your cheeks or forehead?
double_worsening: Did you start to get better and then get worse again?
ear_pain: Do you have earache?
ear_discharge: Has any fluid been coming out of your ear?
chronic_ear_discharge: Have you had a smelly discharge from your ear for weeks on end?
ear_fullness: Does your ear feel full or blocked?
itchy_ear: Does the inside of your ear itch?
hearing_loss: Do you have trouble hearing?
speech_in_noise_difficulty: Is it hard to follow a conversation when there is background noise?
better_hearing_in_noise: Do you seem to hear people better in noisy places?
tinnitus: Do you have ringing or buzzing in your ears?
epistaxis: Have you had any nosebleeds?
snoring: Do you snore?
witnessed_apnoeas: Has anyone noticed that you stop breathing in your sleep?
salty_skin: Does your child's skin taste salty when you kiss them?
hot_cold_drink_trigger: Do very hot or cold drinks bring your symptoms on?
ear_popping: Do you get popping or crackling in your ears?

# Symptoms: general
dyspnoea: Have you been short of breath?
exertional_dyspnoea: Do you get short of breath when you exert yourself?
rest_dyspnoea: Are you short of breath even when sitting still?
sudden_dyspnoea: Did you become short of breath all of a sudden?
progressive_dyspnoea: Have you been getting steadily more short of breath?
orthopnoea: Do you get short of breath when you lie flat?
paroxysmal_nocturnal_dyspnoea: Do you wake in the night gasping for breath?
exercise_intolerance: Can you manage less physical activity than you used to?
cough: Do you have a cough?
dry_cough: Do you have a dry cough that brings nothing up?
productive_cough: Are you coughing up phlegm?
purulent_sputum: Have you coughed up yellow or green phlegm?
foul_sputum: Have you coughed up phlegm that smells foul?
copious_sputum: Are you bringing up large amounts of phlegm?
frothy_sputum: Have you coughed up frothy phlegm?
chronic_cough: Have you had a cough for two months or more?
nocturnal_cough: Do you cough at night?
barking_cough: Does your child have a cough that sounds like a seal barking?
paroxysmal_cough: Do you get fits of coughing that are hard to stop?
whoop: Do you make a whooping sound as you breathe in after coughing?
post_tussive_vomiting: Do you cough so hard that you vomit?
haemoptysis: Have you coughed up any blood?
wheeze: Do you hear a wheeze or whistle when you breathe?
chest_pain: Have you had any pain or discomfort in your chest?
pleuritic_chest_pain: Does your chest hurt when you take a deep breath?
sharp_chest_pain: Have you had a sharp, stabbing pain in your chest?
pressure_chest_pain: Have you had a heavy, crushing feeling in your chest?
central_chest_pain: Have you had pain in the middle of your chest?
exertional_chest_pain: Do you get chest pain when you exert yourself?
rest_chest_pain: Do you get chest pain while you are resting?
crescendo_chest_pain: Have you been getting chest pain more and more often, with less and less effort?
burning_chest_pain: Have you had a burning pain in your chest?
sudden_chest_pain: Have you had chest pain that came on all at once?
tearing_pain: Have you had a pain that feels like something tearing inside?
positional_chest_pain: Do you have pain that eases when you sit up and lean forward?
worse_lying_down: Do your symptoms get worse when you lie down?
pain_on_movement: Do you have pain that gets worse when you move or twist?
radiation_to_arm_or_jaw: Do you have pain that spreads into your arm or jaw?
radiation_to_shoulder: Do you have pain that spreads up to your shoulder?
radiation_to_back: Do you have pain that goes through to your back?
relieved_by_rest: Do your symptoms ease when you rest?
relieved_by_nitrate: Do your symptoms ease with an angina spray or tablet under the tongue?
relieved_by_antacid: Do indigestion remedies ease your symptoms?
worse_after_meals: Do your symptoms get worse after you eat?
chest_tightness: Does your chest feel tight?
palpitations: Have you felt your heart racing or pounding?
skipped_beats: Does your heart seem to skip beats?
syncope: Have you fainted or passed out?
exertional_syncope: Have you passed out while exerting yourself?
dizziness: Have you felt dizzy or lightheaded?
faint_trigger: Did this come on with something like long standing, a stuffy room or the sight of blood?
fatigue: Have you been more tired than usual?
malaise: Have you been feeling generally unwell?
fever: Have you had a fever?
chills: Have you had chills or shivering?
night_sweats: Do you wake at night soaked in sweat?
sweating: Have you been sweating more than usual?
weight_loss: Have you lost weight lately?
weight_gain: Have you put on weight lately?
appetite_loss: Have you lost your appetite?
poor_feeding: Has your baby been feeding poorly?
failure_to_thrive: Has your child been slow to put on weight?
myalgia: Do your muscles ache?
joint_pain: Do any of your joints hurt?
back_pain: Do you have any back pain?
bone_pain: Do you have pain deep in your bones?
headache: Have you had a headache?
sore_throat: Do you have a sore throat?
coryza: Do you have a runny or stuffy nose?
anosmia: Have you lost your sense of smell or taste?
hoarseness: Has your voice become hoarse?
muffled_voice: Does your voice sound muffled, as if your mouth were full?
drooling: Have you been drooling?
dysphagia: Do you have trouble swallowing?
odynophagia: Does it hurt to swallow?
heartburn: Do you get heartburn or indigestion?
acid_regurgitation: Does sour fluid come up into your mouth?
belching: Have you been burping a lot?
nausea: Have you been feeling sick to your stomach?
vomiting: Have you vomited?
retching: Have you been retching or heaving hard?
haematemesis: Have you vomited blood or anything like coffee grounds?
abdominal_pain: Have you had any pain in your tummy?
epigastric_pain: Do you have pain at the top of your tummy, just below the breastbone?
abdominal_distension: Has your tummy become swollen?
diarrhoea: Have you had diarrhoea?
constipation: Have you been constipated?
gastrointestinal_bleeding: Have you seen any sign of blood in your stools or vomit?
heavy_periods: Are your periods heavy?
pica: Do you crave things like ice, clay or chalk?
dysuria: Does it sting or burn when you pass urine?
haematuria: Have you had any blood in your urine?
nocturia: Do you have to get up at night to pass urine?
oliguria: Are you passing less urine than usual?
leg_pain: Do you have pain in your calf?
rash: Have you noticed a rash?
itching: Have you been itching?
anxiety: Have you been feeling anxious?
sense_of_doom: Have you had a feeling that something terrible was about to happen?
derealisation: Do you have times when you or your surroundings feel unreal?
paraesthesia: Have you had any tingling or pins and needles?
tremor: Have you noticed any shaking or trembling?
confusion: Have you been confused or muddled?
seizure: Have you had a fit or seizure?
focal_weakness: Have you lost strength or feeling in one part of your body, such as an arm or one side of your face?
visual_disturbance: Have you noticed any change in your eyesight?
sudden_onset: Did your symptoms start suddenly?
episodic_symptoms: Have you had episodes like this before?
choking: Have you had any choking or gagging?
apnoea: Has your baby had spells when their breathing stops?
raynaud_phenomenon: Do your fingers turn white or blue in the cold?
xanthopsia: Does everything you see have a yellow tinge?
snowfield_vision: Does your sight seem as though you were looking through a snowstorm?
metallic_taste: Do you have a metallic taste in your mouth?
perioral_tingling: Do you have tingling or numbness around your mouth?
temperature_reversal: Do cold things feel hot when you touch them?
inner_restlessness: Do you feel so restless inside that you cannot sit still?
brain_zaps: Do you get brief zaps in your head, like little electric shocks?
generalised_weakness: Have you been feeling weak?
bleeding_anywhere: Have you had bleeding from anywhere?
urinary_symptoms: Have you had any problems with your bladder or urine?
gastrointestinal_symptoms: Have you had any trouble with your stomach or bowels?
respiratory_symptoms: Have you had any breathing trouble, coughing or wheezing?
neurological_symptoms: Have you had any trouble with your strength, feeling, balance or speech?
constitutional_symptoms: Have you had general signs of illness, such as fevers, night sweats or weight loss?
incontinence_unspecified: Have you had any accidents where you did not get to the toilet in time?
weight_change: Has your weight changed lately?
appetite_change: Has your appetite changed?
hearing_change: Have you noticed any change in your hearing?
speech_change: Has there been any change in your speech?
skin_change: Have you noticed any changes in your skin?
taste_change: Do things taste different from usual?
congestion_unspecified: Do you feel congested?
cramping: Have you had any cramping?
noisy_breathing: Has your breathing been noisy?
homicidal_ideation: Have you had any thoughts of seriously harming someone else?
difficulty_with_stairs: Do you find it hard to climb stairs?

# Symptoms: gut and hormones
ruq_pain: Do you have pain in the upper right of your tummy, under the ribs?
luq_pain: Do you have pain in the upper left of your tummy, under the ribs?
rlq_pain: Do you have pain low down on the right side of your tummy?
llq_pain: Do you have pain low down on the left side of your tummy?
periumbilical_pain: Do you have pain around your belly button?
lower_abdominal_pain: Do you have pain in the lower part of your tummy?
diffuse_abdominal_pain: Does your tummy hurt all over?
colicky_pain: Do you get crampy tummy pain that comes in waves?
severe_abdominal_pain: Have you had severe pain in your tummy?
migrating_pain: Have you had pain that began in the middle of your tummy and moved to the lower right?
pain_out_of_proportion: Do you have agonising pain even though there is little to see or feel where it hurts?
postprandial_pain: Do you get tummy pain after eating?
fatty_food_trigger: Does fatty food bring your symptoms on?
pain_relieved_by_food: Do you have pain that eases when you eat?
pain_relieved_by_defecation: Do you have tummy pain that eases after you open your bowels?
food_fear: Are you afraid to eat because of how it makes you feel?
radiation_to_scapula: Do you have pain that reaches your shoulder blade?
shoulder_tip_pain: Do you have pain at the very tip of your shoulder?
bloating: Do you feel bloated?
flatulence: Are you passing more wind than usual?
early_satiety: Do you feel full after only a few mouthfuls?
bilious_vomiting: Have you brought up green vomit?
nonbilious_vomiting: Has your child been vomiting just milk or food, with no green in it?
projectile_vomiting: Does your baby vomit so forcefully that it shoots out?
postprandial_vomiting: Do you vomit after eating?
hungry_after_vomiting: Does your baby want to feed again straight after vomiting?
undigested_food_regurgitation: Does undigested food come back up into your mouth?
cyclical_vomiting: Do you have bouts of vomiting that return again and again?
well_between_episodes: Do your symptoms come in attacks, leaving you completely well in between?
solid_dysphagia: Is it hard to swallow solid food, such as bread or meat?
liquid_dysphagia: Is it hard to swallow drinks?
progressive_dysphagia: Has swallowing been getting steadily harder?
intermittent_dysphagia: Do you have trouble swallowing that comes and goes?
food_impaction: Has food ever got completely stuck on the way down?
neck_gurgling: Do you notice gurgling in your neck when you swallow?
swallowed_object: Has your child swallowed an object, such as a coin or a battery?
watery_diarrhoea: Have your stools been watery?
profuse_diarrhoea: Have you been passing very large amounts of diarrhoea?
bloody_diarrhoea: Have you had diarrhoea with blood in it?
chronic_diarrhoea: Have you had diarrhoea, even on and off, for a month or more?
nocturnal_diarrhoea: Does diarrhoea wake you at night?
rice_water_stool: Do your stools look like the cloudy water left from cooking rice?
steatorrhoea: Are your stools greasy and hard to flush away?
foul_stool: Do your stools smell much worse than usual?
mucus_in_stool: Have you noticed slime or mucus in your stools?
pale_stool: Have your stools turned pale, like clay?
dark_urine: Has your urine been darker than usual?
melaena: Have your stools been black and sticky, like tar?
rectal_bleeding: Have you passed any blood from your back passage?
painless_rectal_bleeding: Have you had bleeding from your back passage without any pain?
blood_on_wiping: Do you see blood on the toilet paper after opening your bowels?
currant_jelly_stool: Has your child passed a stool that looks like red jelly?
tenesmus: Do you keep feeling the need to open your bowels, even when you have just been?
altered_bowel_habit: Has your usual bowel pattern changed?
alternating_bowel_habit: Do you swing between constipation and diarrhoea?
narrow_stools: Have your stools become thin, like a pencil?
obstipation: Have you stopped passing both stool and wind?
faecal_incontinence: Have you had any leaks or accidents from your bowels?
stool_withholding: Does your child try to hold their poo in?
delayed_meconium: Did your baby take more than two days after birth to pass the first poo?
anal_pain: Do you have pain in or around your back passage?
painful_defecation: Does it hurt to open your bowels?
anal_itching: Do you have itching around your back passage?
perianal_discharge: Have you noticed pus or fluid oozing from around your back passage?
dairy_trigger: Do milk or other dairy foods bring your symptoms on?
gluten_trigger: Do wheat foods, such as bread and pasta, bring your symptoms on?
legs_drawn_up: Does your baby pull their knees up to their chest as if in pain?
paroxysmal_crying: Does your baby have sudden bouts of screaming with calm spells in between?
groin_pain: Do you have pain in your groin?
polydipsia: Have you been much thirstier than usual?
polyuria: Are you passing much larger amounts of urine than usual?
increased_appetite: Have you been hungrier than usual?
heat_intolerance: Do you feel too hot when others are comfortable?
cold_intolerance: Do you feel the cold more than other people?
salt_craving: Do you crave salty food?
paroxysmal_spells: Do you get sudden spells of headache, sweating and a pounding heart?
episodic_flushing: Do you have spells when your face flushes red?
fasting_symptoms: Do your symptoms come on when you have not eaten for a while?
relieved_by_glucose: Do your symptoms clear quickly when you have something sugary?
postprandial_vasomotor: Do you get dizzy, sweaty or flushed soon after meals?
thyroid_pain: Do you have pain in the front of your neck?
failure_to_lactate: Have you had trouble producing breast milk after giving birth?
intermittent_jaundice: Do your eyes or skin turn yellow from time to time?
painless_jaundice: Have your eyes or skin turned yellow without your having any pain?
hot_shower_relief: Do hot showers or baths ease your symptoms?

# Symptoms: infection, urinary and male genital
high_fever: Have you had a high fever, around 39 °C (102 °F) or more?
prolonged_fever: Have you had a fever that has gone on for a week or more?
fever_despite_antibiotics: Have you stayed unwell despite taking antibiotics?
gross_haematuria: Has your urine looked red or pink with blood?
painless_haematuria: Have you passed blood in your urine without any pain?
terminal_haematuria: Do you see blood just as you finish passing urine?
synpharyngitic_haematuria: Do you get blood in your urine when you have a cold or sore throat?
cola_urine: Has your urine been brown, like cola or tea?
frothy_urine: Is your urine frothy?
cloudy_urine: Has your urine been cloudy or smelly?
pneumaturia: Do you pass air or bits of stool in your urine?
urinary_frequency: Are you passing urine more often than usual?
urinary_urgency: Do you get a sudden need to pass urine that is hard to put off?
voiding_difficulty: Do you have difficulty passing urine?
urinary_hesitancy: Do you have to wait before your urine starts to flow?
weak_stream: Is your stream of urine weak?
spraying_stream: Does your stream of urine spray or split?
post_void_dribbling: Does urine keep dribbling after you have finished?
incomplete_emptying: Does your bladder still feel partly full after you pass urine?
urinary_retention: Have you been unable to pass urine even though your bladder is full?
urinary_incontinence: Do you ever leak urine?
stress_leakage: Do you leak urine when you cough, sneeze or lift?
urge_leakage: Do you get such a sudden urge to pass urine that you leak before reaching the toilet?
continuous_leakage: Does urine leak all the time, day and night?
bladder_pain_on_filling: Do you get pain as your bladder fills that eases when you empty it?
flank_pain: Do you have pain in your side, between your ribs and your hip?
loin_to_groin_pain: Do you have pain that travels from your side down to your groin?
urethral_discharge: Have you noticed any discharge from the opening where you pass urine?
purulent_urethral_discharge: Is there a thick yellow or green discharge from the opening where you pass urine?
watery_urethral_discharge: Is there a thin, clear discharge from the opening where you pass urine?
perineal_pain: Do you have pain in the area between your genitals and your back passage?
scrotal_pain: Do you have any pain in your testicles?
scrotal_heaviness: Do you have a heavy, dragging feeling around your testicles?
painful_ejaculation: Does it hurt when you ejaculate?
haematospermia: Have you noticed any blood in your semen?
impotence: Have you had any difficulty getting or keeping an erection?
absent_morning_erections: Have you stopped having erections on waking in the morning?
prolonged_erection: Have you had an erection that would not go down for hours?
penile_pain: Do you have any pain in your penis?
penile_snap: Did you feel a snap or pop in your penis during sex?
suprapubic_pain: Do you have pain over your bladder, just above the pubic bone?

# Symptoms: mind and sleep
depressed_mood: Have you been feeling low or depressed?
anhedonia: Have you lost interest in things you used to enjoy?
guilt: Have you been feeling guilty or worthless?
hopelessness: Does the future feel hopeless to you?
low_self_esteem: Do you tend to think poorly of yourself?
tearfulness: Have you been more tearful than usual?
suicidal_ideation: Have you had any thoughts of ending your life?
irritability: Have you been more irritable than usual?
mood_swings: Does your mood swing quickly up and down?
poor_concentration: Have you been finding it hard to concentrate?
leaden_paralysis: Do your arms and legs feel as heavy as lead?
mood_reactivity: Do you have low spells that lift for a while when something good happens?
seasonal_mood_pattern: Does your mood sink every winter?
elevated_mood: Have you been feeling unusually high or on top of the world?
increased_energy: Have you had far more energy than usual?
decreased_need_for_sleep: Have you been sleeping much less without feeling tired?
grandiosity: Have you felt that you have special powers or importance that others do not?
reckless_spending: Have you been going on spending sprees?
hypersexuality: Has your sex drive been much higher than usual?
impulsivity: Do you do risky things on the spur of the moment?
functional_impairment: Have you been struggling to keep up with your work or studies?
school_difficulty: Has your child been falling behind at school?
social_withdrawal: Have you been pulling away from friends and family?
yearning_for_deceased: Do you find yourself constantly longing for someone who has died?
thoughts_of_harming_baby: Have you had any thoughts of harming your baby, even ones you would never want to act on?
poor_bonding: Have you found it hard to feel close to your baby?
premenstrual_timing: Do your symptoms come on in the week or two before each period?
hallucinations: Have you seen, heard or felt things that other people could not?
auditory_hallucinations: Do you hear voices when no one is there?
visual_hallucinations: Do you see things that other people cannot see?
tactile_hallucinations: Does it feel as though insects are crawling on or under your skin?
delusions: Are you certain of something that everyone around you says cannot be true?
persecutory_delusions: Do you feel that people are watching you or out to harm you?
bizarre_delusions: Do you feel that an outside force is controlling your thoughts or your body?
ideas_of_reference: Do things like the television or radio seem to carry messages meant just for you?
jealous_or_erotomanic_belief: Are you sure, despite their denials, that someone secretly loves you or that your partner is unfaithful?
bizarre_behaviour: Have people close to you said that you have been acting strangely?
avolition: Have you lost the drive to get things done?
psychosis_without_mood_symptoms: Have you had voices or unusual beliefs even at times when your mood was normal?
aggression: Have you been getting aggressive with people?
excessive_worry: Do you worry so much that it is hard to switch off?
muscle_tension: Do your muscles feel tense much of the time?
panic_attacks: Do you get sudden attacks of intense fear or panic?
fear_of_next_attack: Do you spend a lot of time dreading another attack of panic?
fear_of_public_places: Are you afraid of being in crowds or going out of the house?
fear_of_scrutiny: Are you very afraid of being judged or embarrassed in front of others?
shyness: Are you very shy with people?
specific_fear: Are you terrified of one particular thing, such as heights, flying or spiders?
separation_fear: Does your child get very distressed when apart from you?
school_refusal: Has your child been refusing to go to school?
silent_at_school: Does your child talk at home but stay silent in places like school?
obsessions: Do unwanted thoughts keep coming into your mind, however hard you try to stop them?
compulsions: Do you feel you have to do things over and over, such as washing or checking?
recognises_irrationality: Do you have fears that you know are out of proportion?
appearance_preoccupation: Do you spend a lot of the day worrying about how part of you looks?
hoarding: Do you find it so hard to throw things away that they crowd your home?
hair_pulling: Do you find yourself pulling out your own hair?
flashbacks: Do you relive a frightening event as though it were happening again?
avoids_reminders: Do you avoid things that remind you of a distressing event?
hypervigilance: Are you constantly on guard or easily startled?
emotional_numbing: Do you feel emotionally numb and cut off from others?
autobiographical_amnesia: Have you been unable to remember who you are or important parts of your life?
unexpected_travel: Have you found yourself far from home with no idea how you got there?
alternate_identities: Does it ever feel as though a different person takes over inside you?
health_preoccupation: Do you spend a lot of time worrying that you have a serious illness?
multiple_somatic_complaints: Are you troubled by many different symptoms in different parts of your body?
fear_of_weight_gain: Are you very afraid of putting on weight?
food_restriction: Do you strictly limit how much you eat?
binge_eating: Do you have times when you eat a great deal and feel unable to stop?
purging: Do you ever make yourself vomit or take laxatives to control your weight?
distrust: Do you find it hard to trust people?
prefers_solitude: Do you nearly always prefer to be on your own?
few_friends: Would you say you have few or no close friends?
magical_thinking: Do you believe you have a sixth sense or can make things happen by thinking about them?
lack_of_remorse: Do you usually feel untroubled when something you did has hurt someone?
deceitfulness: Do you often find yourself lying to get what you want?
cruelty: Has your child ever bullied others, hurt animals or started fires on purpose?
truancy: Has your child been skipping school, getting suspended or running away?
unstable_relationships: Do your close relationships tend to be intense and stormy?
fear_of_abandonment: Are you very afraid that the people you care about will leave you?
chronic_emptiness: Do you feel empty inside much of the time?
attention_seeking: Do you feel uncomfortable when you are not the centre of attention?
entitlement: Do you feel you deserve better treatment than most people?
lack_of_empathy: Do you find it hard to care about how other people feel?
rejection_sensitivity: Are you very easily hurt by criticism or rejection?
wants_relationships: Do you feel lonely and wish you had more company?
dependence_on_others: Do you rely on other people to make everyday decisions for you?
perfectionism: Do you feel that everything has to be done perfectly?
inattention: Are you easily distracted from what you are doing?
hyperactivity: Is your child always fidgeting or on the go?
interrupts_others: Does your child often interrupt or struggle to wait their turn?
impaired_social_reciprocity: Does your child find it hard to connect with others, for example through eye contact or shared play?
repetitive_behaviours: Does your child repeat the same actions, such as rocking, hand flapping or lining up toys?
restricted_interests: Does your child have very narrow interests or insist on fixed routines?
defiance: Does your child often argue with adults and refuse to follow rules?
anger_outbursts: Do you have sudden outbursts of temper?
remorse_after_outburst: Do you lose your temper and then feel very sorry afterwards?
specific_academic_difficulty: Does your child have particular trouble with reading, writing or sums?
poor_adaptive_skills: Does your child need more help with everyday tasks, such as dressing, than others their age?
does_not_seek_comfort: Does your child keep to themselves when hurt or upset, instead of coming for comfort?
bedwetting: Does your child wet the bed?
gender_incongruence: Do you feel that your gender is different from the sex you were given at birth?
gambling: Do you often gamble or place bets?
low_libido: Has your interest in sex gone down?
insomnia: Have you been having trouble sleeping?
sleep_onset_insomnia: Does it take you a long time to fall asleep?
early_waking: Do you wake much too early and find you cannot get back to sleep?
hypersomnia: Are you sleeping much more than usual?
daytime_sleepiness: Do you feel sleepy during the day?
sleep_attacks: Do you suddenly fall asleep in the middle of doing things?
cataplexy: Do your muscles suddenly go limp when you laugh or get excited?
sleep_paralysis: Are you ever unable to move just as you wake up or drop off?
hypnagogic_hallucinations: Do you see or hear vivid things that are not there as you fall asleep or wake?
late_sleep_schedule: Left to yourself, do you fall asleep very late and sleep well into the day?
nightmares: Have you been having nightmares?
recalls_dream: Does your child wake frightened and able to tell you what they dreamt?
screaming_in_sleep: Does your child scream out in terror during sleep?
no_recall_of_night_episode: Does your child have disturbed spells at night that they cannot remember in the morning?
walking_in_sleep: Do you walk in your sleep?
dream_enactment: Have you been told that you act out your dreams, such as by punching or kicking?
urge_to_move_legs: Do you get a restless, crawling feeling in your legs that makes you need to move them?
loss_of_control_of_use: Have you found it hard to control your use of alcohol or drugs?
drug_craving: Do you get strong cravings for alcohol, tobacco or a drug?
perceptual_distortion: Have colours, shapes or sounds seemed strangely vivid or distorted?

# Symptoms: periods, pregnancy and breast
amenorrhoea: Have you gone three months or more without a period?
primary_amenorrhoea: Are you still waiting to have your very first period?
missed_period: Is your period late?
irregular_periods: Are your periods irregular?
light_periods: Have your periods become unusually light?
dysmenorrhoea: Are your periods painful?
cyclical_pelvic_pain: Do you get pain low in your tummy at the same point every month?
midcycle_pain: Do you get pain about halfway between one period and the next?
vaginal_bleeding: Have you had any unexpected bleeding from the vagina?
heavy_vaginal_bleeding: Have you had vaginal bleeding heavy enough to soak pads or pass clots?
painless_vaginal_bleeding: Have you had vaginal bleeding without any pain?
intermenstrual_bleeding: Do you bleed between your periods?
postcoital_bleeding: Have you had any bleeding after sex?
postmenopausal_bleeding: Have you had any vaginal bleeding since going through the menopause?
hot_flushes: Do you get hot flushes?
infertility: Have you had difficulty trying to conceive a baby?
pelvic_pain: Do you have pain deep in your pelvis, between your hips?
pelvic_pressure: Do you have a feeling of heaviness or pressure low in your pelvis?
dyspareunia: Is sex painful for you?
painful_penetration: Does your vagina tighten up or hurt when anything is put in, even a tampon?
vaginal_discharge: Have you noticed any unusual vaginal discharge?
fishy_discharge: Have you had a vaginal discharge with a fishy smell?
curdy_discharge: Have you had a thick white vaginal discharge, like cottage cheese?
frothy_discharge: Have you had a frothy or greenish vaginal discharge?
foul_vaginal_discharge: Have you had a vaginal discharge that smells unpleasant?
vulvar_itching: Do you have itching or burning in or around the vagina?
vaginal_dryness: Have you been troubled by vaginal dryness?
passage_of_tissue: Have you passed anything from the vagina that looked like pieces of tissue?
uterine_contractions: Are you having contractions, with your womb tightening and relaxing?
ruptured_membranes: Have your waters broken, with a gush or trickle of fluid?
reduced_fetal_movement: Has the baby you are carrying been moving less than usual?
postpartum_bleeding: Did you bleed heavily after giving birth?
palm_sole_itching: Do the palms of your hands or soles of your feet itch?
breast_pain: Do you have any pain or tenderness in your breasts?
nipple_discharge: Has any fluid been coming from your nipple?
bloody_nipple_discharge: Has any blood come from your nipple?
green_nipple_discharge: Have you had a sticky, greenish discharge from your nipple?
galactorrhoea: Do your breasts leak milk even though you are not breastfeeding?

# Symptoms: nerves and eyes
personality_change: Have people close to you noticed a change in your personality or behaviour?
disinhibition: Have you been saying or doing things in company that you would once have held back?
unrefreshing_sleep: Do you wake up tired even after a full night's sleep?
thunderclap_headache: Have you had a sudden headache that was the worst of your life?
severe_headache: Have you had a severe headache?
unilateral_headache: Do you get a headache on just one side of your head?
throbbing_headache: Do you get a throbbing headache?
band_headache: Do you get a headache like a tight band around your head?
bilateral_headache: Do you get a dull ache across both sides of your head?
morning_headache: Do you wake up with a headache?
progressive_headache: Have you had a headache that keeps getting worse as time goes on?
daily_headache: Do you have a headache on most days?
recurrent_headache: Do you get headaches that keep coming back?
occipital_headache: Do you have pain at the back of your head?
temporal_headache: Do you have pain at your temples?
periorbital_pain: Do you have pain behind or around your eye?
valsalva_headache: Do you have a headache that gets worse when you cough, strain or lie down?
orthostatic_headache: Do you get a headache when upright that eases when you lie flat?
clustered_attacks: Do you get attacks of pain at the same time each day, like clockwork?
brief_frequent_attacks: Do your symptoms come in very short attacks, many times a day?
indomethacin_response: Has a medicine called indomethacin made your pain go away?
dark_room_relief: Does lying down in a dark, quiet room ease your symptoms?
visual_aura: Do you have spells of seeing zigzag lines or shimmering patches?
photophobia: Does light hurt your eyes?
phonophobia: Does noise make you feel worse?
electric_facial_pain: Do you get stabs of pain in your face, like electric shocks?
facial_pain_trigger: Does a light touch, chewing or talking set off pain in your face?
neuropathic_pain: Do you get shooting pains that feel electric?
fluctuating_cognition: Do you swing between being clear-headed and being confused?
lucid_interval: Were you knocked out briefly before coming round and seeming all right?
recurrent_falls: Do you keep falling or stumbling?
backward_falls: Do you tend to fall backwards?
cognitive_decline: Has your thinking become less sharp than it used to be?
memory_loss: Have you become more forgetful?
amnesia: Is there a stretch of time that you cannot remember at all?
anterograde_amnesia: Do you forget new things within minutes of being told them?
getting_lost: Have you been getting lost in places you know well?
executive_dysfunction: Has it become hard to plan and organise things, such as paying bills?
rapid_dementia: Have your memory and thinking gone downhill fast, over just weeks or months?
stepwise_decline: Have your memory and thinking worsened in sudden steps, with steady spells in between?
hyperorality: Have you developed a strong new craving for sweet things?
transient_deficit: Have you had a spell of weakness, numbness or speech trouble that cleared up completely?
relapsing_deficits: Before this illness, did you ever have a separate episode of numbness, weakness or loss of sight?
heat_worsening: Do your symptoms get worse when you are hot, such as after a hot bath?
ascending_weakness: Have you had weakness or numbness that began in your feet and spread upwards?
fatigable_weakness: Do your muscles get weaker the more you use them and recover with rest?
episodic_paralysis: Do you have attacks when your limbs go so weak that you can hardly move?
muscle_cramps: Do you get muscle cramps or spasms?
alcohol_responsive: Does a drink of alcohol ease your symptoms?
morning_jerks: Do your arms or legs give sudden jerks soon after you wake?
vertigo: Have you felt as though the room were spinning?
positional_vertigo: Do you get dizzy when you turn your head or roll over in bed?
brief_vertigo: Do you get spinning spells that last less than a minute?
episodic_vertigo: Have you had repeated attacks of spinning dizziness?
continuous_vertigo: Have you had a spinning feeling that goes on without letting up?
numbness: Do you have numbness anywhere?
burning_feet: Do your feet feel as though they are burning?
sphincter_dysfunction: Have you had any trouble controlling your bladder or bowels?
radicular_leg_pain: Do you have pain that shoots from your back or buttock down your leg?
radicular_arm_pain: Do you have pain that shoots from your neck down your arm?
hand_numbness: Do you have numbness or tingling in your hand or arm?
median_numbness: Do your thumb, index and middle fingers go numb or tingly?
ulnar_numbness: Do your ring and little fingers go numb or tingly?
radial_numbness: Is the back of your hand numb?
lateral_thigh_numbness: Do you have a numb or burning patch on the outside of your thigh?
tonic_clonic_seizure: Have you had a fit in which you blacked out, went stiff and jerked all over?
focal_seizure: Have you had a fit that started in just one part of your body?
prolonged_seizure: Have you had a fit that lasted more than five minutes?
recurrent_seizures: Have you had more than one fit or seizure in your life?
staring_spells: Does your child have spells of staring blankly and not responding?
epileptic_aura: Do you get odd warning feelings before an attack, such as a strange smell, deja vu or a rising in your stomach?
ictal_incontinence: Have you lost control of your bladder during a blackout or fit?
drop_attacks: Does your child have attacks of suddenly going limp and dropping to the ground?
blurred_vision: Is your vision blurred?
vision_loss: Have you lost any of your sight?
sudden_vision_loss: Have you had a sudden loss of sight?
painless_vision_loss: Has your sight got worse without any pain in the eye?
gradual_vision_loss: Has your sight been fading gradually?
monocular_symptoms: Do you have trouble with the sight in just one eye?
transient_vision_loss: Has your sight gone for a short while and then come back?
curtain_over_vision: Has a curtain or shadow seemed to come across your sight?
central_vision_loss: Is there a dark or blank patch in the centre of your vision?
peripheral_vision_loss: Do you have trouble seeing things off to the side?
metamorphopsia: Do straight lines look wavy or bent?
floaters: Do you see specks or cobwebs floating in your vision?
photopsia: Have you been seeing flashes of light?
halos: Do you see rings or halos around lights?
glare: Are you easily dazzled by lights, such as headlights at night?
night_blindness: Do you find it unusually hard to see in dim light?
near_blur: Are things blurred close up, such as small print?
distance_blur: Do things in the distance look blurred?
diplopia: Have you been seeing double?
vertical_diplopia: Do you see double with one image above the other?
eye_pain: Do you have any pain in your eye?
eye_movement_pain: Does it hurt to move your eyes?
lacrimation: Have your eyes been watering?
itchy_eyes: Are your eyes itchy?
gritty_eye: Do your eyes feel gritty, as if there were sand in them?
dry_eyes: Do your eyes feel dry?
daily_living_dependence: Do you need help with everyday things, such as washing, dressing or meals?
hyperacusis: Do ordinary sounds seem uncomfortably loud?
night_hand_symptoms: Do you wake at night with numb or tingling hands?
hydrophobia: Does trying to drink water set off fear or spasms in your throat?
hiccups: Have you been having hiccups?
facial_pain: Do you have any pain in your face?

# Symptoms: skin, bones and joints
non_healing_lesion: Do you have a sore that will not heal?
nocturnal_itch: Do you have itching that is worse at night?
transient_lesions: Do you get patches of rash that come and go within hours?
painful_skin_lesion: Do you have a rash or sore on your skin that is painful?
flushing_triggers: Does your face flush with heat, spicy food or alcohol?
photosensitivity: Does your skin come out in a rash or burn unusually fast in the sun?
changing_skin_lesion: Do you have a mole or spot that has been growing or changing?
bleeding_skin_lesion: Do you have a mole or spot that bleeds?
hair_loss: Have you been losing hair?
diffuse_hair_shedding: Is your hair shedding from all over your head?
jaw_claudication: Does your jaw start to ache as you chew and ease when you stop?
migratory_arthritis: Do you have pain that moves from one joint to another?
morning_stiffness: Are you stiff when you first get up in the morning?
joint_stiffness: Do any of your joints feel stiff?
improves_with_activity: Do you have pain or stiffness that eases once you get moving?
worse_with_activity: Do you have pain that gets worse the more you use that part of your body?
night_pain: Does pain wake you at night?
relieved_by_nsaids: Do anti-inflammatory painkillers, such as ibuprofen or aspirin, ease your symptoms?
great_toe_pain: Have you had pain or swelling in your big toe?
widespread_pain: Do you have pain all over your body?
girdle_stiffness: Are you aching and stiff around both shoulders or both hips?
low_back_pain: Do you have pain in your lower back?
neck_pain: Do you have any neck pain?
buttock_pain: Do you have pain in your buttock?
relieved_by_leaning_forward_walking: Do you get leg pain on walking that eases when you bend forward or sit?
pain_on_back_extension: Does it hurt to arch your back?
shoulder_pain: Does your shoulder hurt?
arm_pain: Do you have any pain in your arm?
elbow_pain: Does your elbow hurt?
wrist_pain: Does your wrist hurt?
hand_pain: Do you have pain in your hand or fingers?
hip_pain: Do you have any pain in your hip?
thigh_pain: Do you have pain in your thigh?
knee_pain: Does your knee hurt?
lower_limb_pain: Do you have pain anywhere in your legs?
shin_pain: Do you have pain along your shin?
ankle_pain: Does your ankle hurt?
foot_pain: Do you have any pain in your foot?
heel_pain: Does your heel hurt?
forefoot_pain: Do you have pain in the ball of your foot?
overhead_activity: Does it hurt to reach above your head?
popping_sensation: Did you hear or feel a pop or snap when the trouble began?
joint_instability: Does your knee or any other joint give way?
joint_locking: Does your knee or any other joint lock or catch?
medial_knee_pain: Do you have pain on the inner side of your knee?
lateral_knee_pain: Do you have pain on the outer side of your knee?
anterior_knee_pain: Do you have pain at the front of your knee, around the kneecap?
pain_on_stairs: Does it hurt to use stairs, squat or jump?
finger_triggering: Does a finger catch or get stuck when you bend it?
first_step_pain: Does the underside of your heel hurt with your first steps of the day?
increasing_hat_size: Has your head grown so that hats no longer fit?
thumb_injury: Have you injured your thumb, for example by bending it back?
relieved_by_massage: Do you have pain that eases with rubbing or massage?
same_site_recurrence: Do you get a rash or sore that comes back in exactly the same place?
focal_sweating: Do you sweat heavily from your palms, soles or armpits?

# History: blood, childhood and family
recurrent_thrombosis: Have you had blood clots more than once, or one that came for no clear reason?
asplenia: Has your spleen been removed or stopped working?
fava_beans: Have you recently eaten broad (fava) beans or been around mothballs?
pain_crises: Do you get repeated attacks of severe pain in your bones, sometimes called crises?
blood_transfusion: Have you ever had a blood transfusion?
chronic_transfusions: Do you need regular blood transfusions?
transfusion_reaction_history: Have you ever had a bad reaction to a blood transfusion?
organ_transplant: Have you had an organ transplant?
kidney_transplant: Have you had a kidney transplant?
stem_cell_transplant: Have you had a bone marrow or stem cell transplant?
recurrent_infections: Do you get more infections than most people?
recurrent_sinopulmonary_infections: Do you get one sinus, ear or chest infection after another?
recurrent_abscesses: Do you keep getting boils, abscesses or skin infections?
recurrent_candidiasis: Do you have thrush or yeast infections that keep coming back?
recurrent_neisseria: Have you had meningitis or a meningococcal infection more than once?
catalase_positive_infections: Has your child had repeated infections with germs the doctors named as staph, Serratia or Aspergillus?
delayed_cord_separation: Did your baby's cord stump take more than three weeks to fall off?
post_term_birth: Was your baby born two weeks or more after the due date?
low_birth_weight: Was your baby unusually small at birth?
large_at_birth: Was your baby unusually big at birth?
maternal_diabetes: Did your child's mother have diabetes during the pregnancy?
older_mother: Was the mother aged 35 or over during the pregnancy?
prenatal_alcohol: As far as you know, was your child exposed to any alcohol during the pregnancy?
prenatal_opioids: As far as you know, was your baby exposed to drugs such as heroin or methadone during the pregnancy?
maternal_infection: Did your baby's mother have a fever, rash or infection during the pregnancy?
rh_negative_mother: Is the blood group of your baby's mother rhesus negative or group O?
home_birth: Did your baby have a home birth or miss the vitamin K injection given at birth?
instrumental_birth: Did your baby have a difficult birth, for example needing forceps or a suction cup?
born_by_caesarean: Was your baby born by caesarean section?
birth_asphyxia: Was your baby short of oxygen at birth?
breastfed: Is your baby breastfed?
formula_fed: Does your baby have formula milk?
excess_cow_milk: Does ordinary cow's milk make up much of your child's diet?
after_weaning: Did this begin when your baby started on fruit, juice or solid food?
intellectual_disability: Does your child have an intellectual disability or need special education?
fasting_trigger: Had you gone a long time without food before this started?
inconsistent_history: Does your child have an injury that is hard to explain?
new_caregiver: Has your child lately been in the care of someone other than a parent?
consanguinity: Are your parents related by blood, for example as cousins?
family_similar_illness: Has anyone in your family had the same problem?
affected_male_relatives: Have any boys or men on your mother's side of the family had a similar problem?
sibling_early_death: May I ask whether anyone in your family died as a baby or child?
family_bleeding: Does anyone in your family have a bleeding problem?
family_anaemia: Does anaemia run in your family?
family_splenectomy: Has anyone in your family had their spleen removed?
family_sickle_cell: Does anyone in your family have sickle cell disease?
family_cancer: Has anyone in your family had cancer?
family_diabetes: Does anyone in your family have diabetes?
family_hypertension: Does high blood pressure run in your family?
family_hyperlipidaemia: Does high cholesterol run in your family?
family_stroke: Has anyone in your family had a stroke?
family_dementia: Has anyone in your family had dementia?
family_kidney_disease: Has anyone in your family had kidney disease?
family_liver_disease: Has anyone in your family had liver disease?
family_seizures: Has anyone in your family had fits or epilepsy?
family_tremor: Does anyone in your family have a tremor, such as shaky hands?
family_intellectual_disability: Does anyone in your family have an intellectual disability?
family_short_stature: Are any of your close relatives unusually short?
family_angioedema: Does anyone in your family get attacks of swelling of the face, lips or throat?
found_dead_in_cot: I am so sorry to have to ask, but was your baby found lifeless after being put down to sleep?
unsafe_sleep: Has your baby been sleeping face down, on soft bedding or in a bed with someone else?
family_breast_cancer: Has anyone in your family had breast cancer?
family_colon_cancer: Has anyone in your family had bowel cancer?

# History: general, heart and chest
hypertension: Have you been told that you have high blood pressure?
diabetes: Do you have diabetes?
hyperlipidaemia: Have you been told that your cholesterol is high?
obesity: Have you been told that your weight is above the healthy range?
smoking: Have you ever been a smoker?
alcohol_excess: Do you often drink heavily, say more than two or three alcoholic drinks a day?
stimulant_use: Do you use any stimulant drugs, such as cocaine or speed?
caffeine_excess: Do you drink a lot of coffee or energy drinks?
injection_drug_use: Have you ever injected drugs that were not prescribed for you?
known_heart_failure: Have you been told that you have heart failure?
known_cardiomyopathy: Have you been told that you have a disease of the heart muscle, called cardiomyopathy?
known_hypertrophic_cardiomyopathy: Have you been told that you have a thickened heart muscle, called hypertrophic cardiomyopathy?
known_coronary_disease: Have you been told that you have angina or narrowed heart arteries?
previous_myocardial_infarction: Have you ever had a heart attack?
known_valve_disease: Have you been told that you have a problem with a heart valve?
known_aortic_stenosis: Have you been told that the aortic valve in your heart is narrowed?
known_aortic_regurgitation: Have you been told that the aortic valve in your heart leaks?
known_mitral_regurgitation: Have you been told that the mitral valve in your heart leaks?
known_mitral_stenosis: Have you been told that the mitral valve in your heart is narrowed?
bicuspid_aortic_valve: Have you been told that your heart's aortic valve has two flaps instead of three?
prosthetic_valve: Have you had a heart valve replaced?
rheumatic_fever: Have you ever had rheumatic fever?
congenital_heart_disease: Were you born with a heart problem?
cardiac_device: Do you have a pacemaker or an implanted defibrillator?
cardiac_arrest: Has your heart ever stopped, so that you had to be resuscitated?
known_aortic_aneurysm: Have you been told that you have an aneurysm, a bulge in the body's main artery?
vascular_disease: Have you been told that the arteries in your legs are narrowed?
previous_stroke: Have you ever had a stroke?
venous_thromboembolism: Have you ever had a blood clot in your leg or lung?
thrombophilia: Have you been told that your blood clots too easily?
immobility: Have you recently been stuck in bed or unable to move about much?
long_journey: Have you recently sat through a long flight or other long journey?
recent_surgery: Have you had an operation recently?
cardiac_surgery: Have you ever had heart surgery?
chest_procedure: Have you recently had a needle or tube put into your chest or a large vein in your neck?
recent_endoscopy: Have you recently had a camera passed down your throat to look at your stomach?
dental_procedure: Have you had any dental work recently?
poor_dentition: Do you have a lot of tooth decay or gum disease?
oestrogen_use: Do you take anything containing oestrogen, such as HRT or the combined pill?
pregnancy: Are you pregnant?
postpartum: Have you given birth in the last few months?
prematurity: Was your child born more than three weeks early?
cancer: Have you ever been diagnosed with cancer?
chemotherapy: Have you had chemotherapy?
radiotherapy: Have you ever had radiotherapy?
immunosuppression: Is your immune system weakened by an illness or a treatment?
hiv_infection: Have you ever tested positive for HIV?
known_asthma: Do you have asthma?
known_copd: Have you been told that you have COPD, emphysema or chronic bronchitis?
known_bronchiectasis: Have you been told that you have widened, damaged airways, called bronchiectasis?
cystic_fibrosis: Do you have cystic fibrosis?
known_interstitial_lung_disease: Have you been told that you have scarring or fibrosis of the lungs?
known_sarcoidosis: Have you been diagnosed with sarcoidosis?
known_tuberculosis: Have you ever had tuberculosis (TB)?
tuberculosis_exposure: Have you spent time around anyone with tuberculosis (TB)?
inhaler_use: Do you use an inhaler?
home_oxygen: Do you use oxygen at home?
atopy: Are you prone to allergic conditions, such as hay fever or eczema?
airway_trigger: Do things like pollen, dust, pets or cold air set off your symptoms?
anaphylaxis_trigger: Just before this began, were you stung or did you eat something like nuts or shellfish?
recurrent_chest_infections: Do you keep getting chest infections?
recent_viral_illness: Have you had a cold or flu-like illness in the last few weeks?
sick_contact: Have you been around anyone who is ill?
covid_exposure: Have you recently been near anyone with COVID?
unvaccinated: Have you missed any of the usual vaccinations?
asbestos_exposure: Have you ever worked around asbestos, for example in shipyards or with old insulation?
mineral_dust_exposure: Have you worked in rock or sand dust, for example in mining, quarrying or sandblasting?
organic_dust_exposure: Are you often around birds, mould or mouldy hay?
pneumotoxic_drug: Have you taken a medicine that can affect the lungs, such as amiodarone, methotrexate or bleomycin?
aspiration_risk: Does food, drink or vomit ever go down the wrong way into your lungs?
dementia: Have you been diagnosed with dementia?
care_home_resident: Do you live in a nursing or care home?
small_object_exposure: Was your child playing with or eating anything small, such as beads or nuts, when this began?
trauma: Have you had an accident or injury recently?
chest_trauma: Have you had a blow or injury to your chest?
physical_strain: Have you done any heavy lifting or straining lately?
emotional_stress: Have you been under a lot of stress?
anxiety_disorder: Have you been diagnosed with an anxiety or panic disorder?
known_reflux: Have you been diagnosed with acid reflux?
chronic_kidney_disease: Do you have long-term kidney disease?
liver_disease: Have you been told that you have liver disease?
hyperthyroidism: Have you been told that your thyroid is overactive?
sleep_apnoea: Have you been diagnosed with sleep apnoea?
connective_tissue_disease: Do you have a connective tissue disease, such as lupus or scleroderma?
sickle_cell_disease: Do you have sickle cell disease?
osteoporosis: Have you been told that you have thinning bones, or osteoporosis?
carpal_tunnel_syndrome: Have you ever had carpal tunnel syndrome in your wrist?
plasma_cell_disorder: Have you been told that you have myeloma or a related abnormal protein in your blood?
diuretic_use: Do you take a strong water tablet, such as furosemide or bumetanide?
rate_slowing_drug: Do you take a beta blocker, such as bisoprolol or metoprolol?
anticoagulant_use: Do you take a blood thinner, such as apixaban or warfarin?
qt_prolonging_drug: Do you take a medicine that can upset the heart's rhythm, such as sotalol, methadone or erythromycin?
missed_medication: Have you missed or run out of any of your medicines lately?
sepsis: Have you recently had sepsis, sometimes called blood poisoning?
critical_illness: Have you recently been so ill that you needed life support?
family_coronary_disease: Has anyone in your family had a heart attack or angina?
family_sudden_death: Has anyone in your family died suddenly and unexpectedly?
family_asthma: Does anyone in your family have asthma?
family_atopy: Do allergies, hay fever or eczema run in your family?
family_thromboembolism: Has anyone in your family had a blood clot in the leg or lung?
family_cardiomyopathy: Does anyone in your family have a disease of the heart muscle?
family_hypertrophic_cardiomyopathy: Does anyone in your family have a thickened heart muscle, called hypertrophic cardiomyopathy?
family_tuberculosis: Has anyone in your family had tuberculosis (TB)?
recent_myocardial_infarction: Have you had a heart attack in the last couple of months?
arterial_catheterisation: Have you recently had a tube passed into an artery, such as for an angiogram or a stent?
recent_sore_throat: Have you had a throat infection in the last few weeks?
arteriovenous_fistula: Do you have a fistula joining an artery to a vein, such as one made for dialysis?
node_dissection: Have you had lymph glands removed in an operation?
deceleration_injury: Have you been in a high-speed crash?
ventilated: Have you recently had a breathing tube or been on a ventilator?
in_hospital_onset: Did this begin during or soon after a stay in hospital?
aspirin_sensitivity: Does aspirin or ibuprofen make you wheeze?
voice_overuse: Do you use your voice heavily, for example singing, teaching or shouting?
bruxism: Do you grind or clench your teeth?
chewing_tobacco: Do you chew tobacco or betel nut?
dentures: Do you wear dentures?
recurrent_sinusitis: Do you keep getting sinus infections?
loud_noise_exposure: Have you been exposed to a lot of loud noise?
recurrent_ear_infections: Have you had repeated ear infections?
ear_water_or_swab: Have you been swimming or putting anything in your ears, such as cotton buds?
coal_exposure: Have you ever worked in a coal mine or around coal dust?
family_hearing_loss: Does hearing loss run in your family?

# History: gut and hormones
abdominal_surgery: Have you ever had an operation on your tummy?
bowel_resection: Have you had part of your bowel removed?
ileal_resection: Have you had the last part of your small bowel, the ileum, removed?
cholecystectomy: Have you had your gallbladder taken out?
gastric_surgery: Have you had surgery on the stomach itself, such as a gastric bypass?
recent_ercp: Have you recently had a camera procedure on your bile duct, called an ERCP?
thyroid_surgery: Have you had surgery on your thyroid or neck, or radioactive iodine treatment?
neck_irradiation: Have you ever had radiation treatment to your neck?
pelvic_irradiation: Have you had radiation treatment to your pelvis, such as for the prostate or cervix?
pituitary_surgery: Have you had surgery on your pituitary gland or radiation treatment to your head?
abdominal_trauma: Have you had a blow or injury to your tummy?
iodine_deficient_diet: Is your diet short of iodine, with little fish, dairy or iodised salt?
steroid_withdrawal: Have you recently stopped or cut down steroid tablets, such as prednisolone?
pill_without_water: Do you swallow tablets without water or just before lying down?
known_autoimmune_disease: Do you have an autoimmune condition, in which the immune system attacks the body?
poor_glycaemic_control: Do you have diabetes that has been hard to keep under control?
family_thyroid_cancer: Has anyone in your family had thyroid cancer?
family_thyroid_disease: Do thyroid problems run in your family?

# History: nerves and eyes
analgesic_overuse: Do you take painkillers on most days?
lumbar_puncture_history: Have you recently had a needle put into your spine, such as an epidural or lumbar puncture?
head_injury: Have you had a knock or injury to your head?
spinal_injury: Have you recently injured your neck or back, or had it manipulated?
poor_levodopa_response: Have you tried the Parkinson's medicine levodopa and found it was little help?
nerve_compression_history: Have you spent a long time with pressure on an arm or leg, such as sleeping on it or crossing your legs?
seizure_trigger: Were you short of sleep or around flashing lights before this happened?
rapid_sodium_correction: Have you recently had hospital treatment to raise a low salt level in your blood?
high_myopia: Are you short-sighted?
eye_trauma: Have you had an injury to your eye?
eye_chemical_exposure: Has any chemical splashed into your eye?
ultraviolet_eye_exposure: Have your eyes been exposed to welding light, a sunbed or snow glare without protection?
contact_lens_use: Do you wear contact lenses?
eye_surgery: Have you ever had an eye operation?
family_migraine: Does anyone in your family get migraines?
family_chorea: Has anyone in your family had jerky movements they could not control, as in Huntington's disease?
family_vision_loss: Has anyone in your family lost their sight?

# History: skin and injury
itchy_contacts: Is anyone you live with or are close to itching?
sun_exposure: Have you spent a lot of time in the sun or on sunbeds?
fair_skin: Do you have naturally fair skin?
contact_allergen: Has your skin touched something you might be allergic to, such as a plant, jewellery or a new cosmetic?
skin_irritant_exposure: Is your skin often in contact with water, detergents or harsh chemicals?
skin_break: Have you recently had a cut, graze or other break in the skin?
shaving_or_hot_tub: Did you shave or use a hot tub shortly before this started?
shared_sports_facilities: Do you wrestle or use shared changing rooms or gym mats?
fall: Have you had a fall?
fall_on_outstretched_hand: Did you fall and land on your outstretched hand?
sports_activity: Do you play any sport?
running: Do you go running regularly?
repetitive_use: Does your work or a hobby involve making the same movement over and over?
kneeling: Do you spend a lot of time kneeling or leaning on your elbows?
twisting_injury: Did you hurt yourself by twisting a joint, such as your knee?
inversion_injury: Did you roll over on your ankle?
direct_blow: Did you take a direct hit to the part that is troubling you?
dashboard_injury: Did your bent knee strike something hard, such as a car dashboard?
crush_injury: Has any part of your body been crushed under something heavy?
rear_end_collision: Have you been in a vehicle that was hit from behind?
punch_injury: Did you hurt your hand throwing a punch?
arm_pulled: Was your child pulled, lifted or swung by the arm?
fragility_fracture: Have you ever broken a bone after only a minor bump or fall?
thorn_injury: Have you been pricked by a thorn or splinter, for example while gardening?
tight_footwear: Do you often wear tight or narrow shoes?
fall_from_height: Have you fallen from a height, such as off a ladder?
inflammatory_bowel_disease: Do you have Crohn's disease or ulcerative colitis?

# History: places, animals, food, sex and work
foreign_travel: Have you travelled anywhere recently, such as abroad?
tropical_exposure: Have you spent time in a tropical or developing country?
africa_exposure: Have you spent time in Africa, south of the Sahara?
south_asia_exposure: Have you spent time in South Asia, such as India, Pakistan or Bangladesh?
southeast_asia_exposure: Have you spent time in Southeast Asia, such as Thailand, Vietnam or the Philippines?
east_asia_exposure: Have you spent time in East Asia, such as China, Japan or Korea?
latin_america_exposure: Have you spent time in Latin America, such as Mexico, Brazil or Peru?
caribbean_exposure: Have you spent time in the Caribbean?
middle_east_exposure: Have you spent time in the Middle East or North Africa?
southwest_us_exposure: Have you spent time in the dry south-west of the United States, such as Arizona?
midwest_us_exposure: Have you spent time around the Ohio or Mississippi river valleys in the United States?
northeast_us_exposure: Have you spent time in the north-east or upper Midwest of the United States, such as Connecticut or Wisconsin?
southeast_us_exposure: Have you spent time in the south-east of the United States, such as the Carolinas?
immigrant: Did you move here from another country?
homelessness: Have you been without a settled place to live?
imprisonment: May I ask whether you have ever spent time in prison?
crowded_living: Do you live in close quarters with many people, such as a dormitory or barracks?
poor_sanitation: Have you been staying somewhere without clean toilets or washing facilities?
rural_residence: Do you live in the countryside?
cruise_or_hotel_stay: Have you recently stayed in a hotel or been on a cruise?
no_malaria_prophylaxis: Have you been to a malaria area without taking a full course of malaria tablets?
old_housing: Do you live in an old home or one that is being renovated?
outdoor_exposure: Have you been camping, hiking or out in the woods lately?
tick_bite: Have you been bitten by a tick?
mosquito_bite: Have you been bitten by mosquitoes lately?
insect_bite: Have you had any insect bites?
fly_bite: Have you been bitten by flies, such as sandflies or tsetse flies?
triatomine_exposure: Have you slept anywhere with kissing bugs, such as a mud or thatched house in Latin America?
flea_or_louse_exposure: Have you been in contact with fleas or lice?
animal_contact: Have you been around any animals?
animal_bite: Have you been bitten by an animal or handled a wild one?
dog_bite: Have you been bitten by a dog?
cat_bite_or_scratch: Has a cat bitten or scratched you?
human_bite: Has your skin been broken by another person's teeth?
cat_exposure: Do you spend time around cats or kittens?
dog_exposure: Do you spend time around dogs or puppies?
livestock_exposure: Have you been in contact with farm animals, such as cattle, sheep or goats?
animal_hide_exposure: Do you handle raw wool or animal hides?
rodent_exposure: Have you been around rats, mice or their droppings?
rabbit_or_game_exposure: Have you handled rabbits or wild game?
bat_or_cave_exposure: Have you been near bats or inside a cave?
bird_exposure: Have you been in close contact with birds, such as parrots, pigeons or chickens?
reptile_exposure: Have you handled any reptiles, such as turtles or lizards?
armadillo_exposure: Have you had any contact with armadillos?
freshwater_exposure: Have you been in lake, river, flood or sewage water?
seawater_exposure: Have you been in contact with seawater recently?
swimming_pool_exposure: Have you been to a swimming pool or water park lately?
soil_exposure: Have you been gardening or working with soil?
barefoot_exposure: Have you been walking barefoot on soil or sand?
contaminated_wound: Have you had a dirty or deep wound, such as from stepping on a nail?
suspect_food: Have you recently eaten out or had food that might have been off?
untreated_water: Have you drunk untreated water, such as from a stream or well?
unpasteurised_dairy: Have you had any unpasteurised milk or soft cheese?
deli_meat: Have you recently eaten cold sliced meats, such as from a deli counter?
undercooked_meat: Have you eaten any raw or undercooked meat?
undercooked_beef: Have you recently eaten burgers, mince or undercooked beef?
undercooked_pork: Have you eaten undercooked pork or wild game?
undercooked_poultry: Have you eaten undercooked chicken or eggs?
raw_seafood: Have you recently eaten shellfish or raw fish?
reheated_rice: Did you eat fried or reheated rice before this began?
mayonnaise_dish: Did you eat a creamy or mayonnaise dish, such as potato salad, before this began?
home_canned_food: Have you recently eaten canned or home-preserved food?
honey_ingestion: Has your baby been given any honey?
vegan_diet: Do you follow a meat-free diet, as a vegan or vegetarian would?
poor_diet: Has your diet been poor or very limited?
high_purine_diet: Do you eat a lot of red meat or offal?
low_fibre_diet: Is your diet low in fibre, with few whole grains, beans or vegetables?
low_fluid_intake: Have you been drinking very little fluid?
sexually_active: May I ask whether you are sexually active?
sexual_risk: Have you had any sexual contact that might have put you at risk of an infection?
unprotected_sex: Have you had sex without a condom?
multiple_partners: Have you had any new sexual partners, or several, in the past year?
sex_with_men: May I ask whether you have had sex with someone of the same sex, or anal sex?
sex_work: May I ask whether you have ever paid or been paid for sex?
previous_sti: Have you ever had a sexually transmitted infection?
tampon_use: Have you recently used tampons or had packing in your nose or a wound?
spermicide_use: Do you use a spermicide, the gel or condom coating that kills sperm?
farm_work: Do you work on a farm?
healthcare_worker: Do you work in healthcare?
needlestick: Have you had a tattoo, shared a needle or been pricked by a used one?
childcare_work: Do you work with children, such as in a nursery or school?
dye_or_rubber_work: Have you worked in the dye, rubber, textile or chemical industry?
metal_work: Have you worked with metals or batteries, or at a firing range?
construction_work: Do you do building or other heavy manual work?
aerospace_work: Have you worked in the aircraft or space industry?
desk_work: Do you spend your working day at a desk?
military_service: Have you served in the armed forces?
sedentary_lifestyle: Do you spend most of your time sitting, with little exercise?
lives_alone: Do you live on your own?
recent_hospital_stay: Have you stayed in hospital recently?
intensive_care_stay: Have you recently been in intensive care?
recent_vaccination: Have you had a vaccination in the last few weeks?
recent_skin_infection: Have you had a skin infection, such as impetigo, in the last few weeks?
recent_gastroenteritis: Did you have a tummy bug with diarrhoea in the weeks before this began?
african_ancestry: Is your family of African descent?
ashkenazi_ancestry: Is your family of Ashkenazi Jewish descent?
mediterranean_ancestry: Do you have family roots in, or have you stayed in, a Mediterranean country such as Greece or Italy?
asian_ancestry: Is your family of Asian descent?
hispanic_ancestry: Is your family of Hispanic or Latin American descent?
northern_european_ancestry: Is your family of northern European descent?

# History: devices and procedures
urinary_catheter: Have you recently had a catheter, a tube to drain your bladder?
vascular_catheter: Do you have a line or port that stays in a vein?
parenteral_nutrition: Have you been fed through a drip into a vein?
prosthetic_joint: Do you have an artificial joint or any metal plates or screws in your bones?
on_dialysis: Are you on kidney dialysis?
missed_dialysis: Have you missed any dialysis treatments?
urological_procedure: Have you recently had a procedure on your bladder, prostate or urine tubes?
recurrent_uti: Do you keep getting urine infections?
straddle_injury: Have you had an injury between the legs, such as from falling astride a bar?
uncircumcised: Do you still have your foreskin?

# History: poisons, environment and nutrition
overdose: Have you taken more of any medicine or drug than is safe, whether or not you meant to?
new_medication: Have you recently started a new medicine or had a dose changed?
polypharmacy: Do you take five or more different medicines?
drug_withdrawal: Have you suddenly stopped a medicine or drug that you took regularly?
lead_exposure: Have you been around any source of lead, such as old paint or lead pipes?
carbon_monoxide_exposure: Have you been in a closed space with fumes from a heater, stove or engine?
fire_exposure: Have you been caught in a fire or breathed in a lot of smoke?
pesticide_exposure: Have you been in contact with pesticides or insect sprays?
antifreeze_exposure: Have you swallowed anything that may have contained antifreeze?
methanol_exposure: Have you drunk anything that may have contained methanol, such as moonshine or screenwash?
isopropanol_exposure: Have you swallowed any rubbing alcohol or hand sanitiser?
caustic_exposure: Have you swallowed or been splashed by a harsh chemical, such as drain or oven cleaner?
solvent_exposure: Have you been exposed to solvents or fuels, such as paint thinner or petrol?
mercury_exposure: Have you been exposed to mercury, for example at work or from a broken thermometer?
arsenic_exposure: Have you been around any source of arsenic, such as treated timber or tainted well water?
cyanide_exposure: Have you been exposed to a source of cyanide, such as burning plastics, metal plating or apricot kernels?
mushroom_ingestion: Have you eaten any wild mushrooms?
rodenticide_exposure: Have you swallowed or handled any rat poison?
household_same_symptoms: Does anyone else at home have the same symptoms?
dark_fish_meal: Did you eat fish such as tuna or mackerel shortly before this began?
reef_fish_meal: Have you recently eaten tropical reef fish, such as barracuda or grouper?
pufferfish_meal: Have you eaten pufferfish?
tyramine_food: Did you have aged cheese, cured meat or red wine shortly before this began?
during_infusion: Did this start while you were being given medicine through a drip?
snake_bite: Have you been bitten by a snake?
spider_bite: Have you been bitten by a spider?
woodpile_exposure: Were you rummaging in a woodpile, shed, attic or garage before this began?
scorpion_contact: Have you been stung by a scorpion?
jellyfish_contact: Have you been stung by a jellyfish?
heat_exposure: Have you been somewhere very hot for a long time?
extreme_exertion: Have you just done unusually hard exercise, such as a marathon?
cold_exposure: Have you been out in freezing conditions?
prolonged_down_time: Were you lying on the floor or trapped for a long time before help came?
hot_liquid_exposure: Has a scalding liquid or hot surface touched your skin?
electrical_contact: Have you had an electric shock?
submersion: Did you go under water and have trouble coming up for air?
high_altitude: Have you recently been at high altitude, such as up a mountain?
scuba_diving: Have you been scuba diving in the last few days?
ionising_radiation: Have you been exposed to radiation in an accident?
feeding_restarted: Have you just started taking food again after a long time with very little?
malabsorption_history: Do you have a condition that stops your gut absorbing food properly?
staple_diet: Do you live mostly on one food, such as white rice or maize?
no_fruit_vegetables: Do you go for weeks with hardly any fruit or vegetables?
low_sun_exposure: Does your skin get very little sunlight?
vitamin_excess: Do you take large doses of vitamins?
major_haemorrhage: Have you recently lost a lot of blood?

# History: mind and substances
known_depression: Have you ever been diagnosed with depression?
suicide_attempt: Have you ever tried to end your life?
self_harm: Have you ever hurt yourself on purpose?
previous_mania: Have you ever had a manic episode, with a mood so high that it seriously disrupted your life?
hypomanic_periods: Have you had spells of several days when you were unusually upbeat and energetic but could still carry on as normal?
recent_bereavement: Has someone close to you died recently?
life_stressor: Have you been through a big upheaval lately, such as a break-up, a move or losing a job?
brought_by_police: Did the police bring you here?
psychological_trauma: Have you lived through something terrifying, such as an assault, a serious accident or combat?
childhood_adversity: If you feel able to say, were you mistreated, neglected or taken into care as a child?
repeated_negative_workups: Have you seen several doctors or had many tests without a cause being found?
external_incentive: Are you hoping this visit will help with a claim, a legal matter, time off or a particular prescription?
excessive_exercise: Do you train very hard on most days?
lifelong_pattern: Have you had these difficulties ever since you were young?
law_breaking: Have you ever been in trouble with the law?
recent_alcohol_intake: Have you been drinking alcohol in the past day?
alcohol_cessation: Have you stopped or sharply cut down drinking alcohol in the last few days?
recreational_drug_use: Do you use any recreational drugs?
cocaine_use: Have you used cocaine or crack?
amphetamine_use: Have you used amphetamines, such as speed or crystal meth?
cannabis_use: Do you use cannabis?
heroin_use: Have you used heroin, or strong painkillers such as oxycodone other than as prescribed?
phencyclidine_use: Have you taken PCP, also called angel dust?
hallucinogen_use: Have you taken a psychedelic drug, such as LSD or magic mushrooms?
mdma_use: Have you taken ecstasy, also called MDMA or molly?
inhalant_use: Have you sniffed glue, aerosols or other fumes to get high?
party_setting: Were you at a party, club or concert around the time this began?
recent_smoking_cessation: Have you given up smoking in the last few weeks?

# History: reproductive
postmenopausal: Have you been through the menopause?
long_oestrogen_exposure: Did your periods start before you were 12 or carry on past 55?
nulliparity: Is it right that you have never given birth?
multiparity: Have you given birth more than once?
fertility_treatment: Have you had fertility treatment, such as IVF?
intrauterine_device: Do you have a contraceptive coil (IUD) in place?
uterine_instrumentation: Have you had a procedure to clear the womb, such as a D and C or a termination?
previous_caesarean: Have you had a caesarean or another operation that cut into the womb?
tubal_damage: Have your fallopian tubes been tied, operated on or damaged?
cervical_surgery: Have you had part of your cervix removed, such as in a cone biopsy or loop treatment?
previous_miscarriage: May I ask whether you have ever had a miscarriage?
recurrent_miscarriage: I am sorry to ask, but have you had more than one miscarriage?
early_pregnancy: Are you in the first three months of a pregnancy?
mid_pregnancy: Are you between 14 and 27 weeks pregnant?
late_pregnancy: Are you at least 28 weeks pregnant?
multiple_gestation: Are you expecting more than one baby, such as twins?
prolonged_labour: Have you had a labour that was very long or had to be induced?
prolonged_membrane_rupture: Did the waters break 18 hours or more before your baby was born?
breastfeeding: Are you breastfeeding?
maternal_virilisation: Did your child's mother develop facial hair or a deeper voice during the pregnancy?
breast_trauma: Have you had an injury to your breast or an operation on it?
family_mental_illness: Has anyone in your family had mental health problems?

# Drugs
antihypertensive: Do you take any medicine for high blood pressure, such as amlodipine or ramipril?
ace_inhibitor: Do you take an ACE inhibitor, such as lisinopril or ramipril?
arb: Do you take losartan, candesartan or a similar blood pressure tablet?
calcium_channel_blocker: Do you take a calcium channel blocker, such as amlodipine or nifedipine?
verapamil_diltiazem: Do you take a heart medicine like verapamil or diltiazem?
diuretic: Do you take any kind of water tablet, such as furosemide or indapamide?
thiazide: Do you take a thiazide water tablet, such as hydrochlorothiazide or bendroflumethiazide?
potassium_sparing_diuretic: Do you take a water tablet that saves potassium, such as spironolactone or amiloride?
alpha_blocker: Do you take tamsulosin, doxazosin or a similar tablet for the prostate or blood pressure?
methyldopa: Do you take methyldopa for blood pressure?
hydralazine: Do you take hydralazine for your heart or blood pressure?
nitrate: Do you use a nitrate for angina, such as a GTN (nitroglycerin) spray or isosorbide tablets?
digoxin: Do you take digoxin for your heart?
amiodarone: Do you take amiodarone, or its relative dronedarone, for your heart rhythm?
antiarrhythmic: Do you take a medicine to steady your heart rhythm, such as flecainide?
procainamide: Have you been taking the heart rhythm medicine procainamide?
quinine: Do you take quinine, often given for leg cramps, or the related medicine quinidine?
vasopressor: Have you needed a drip of medicine to keep your blood pressure up, such as noradrenaline?
statin: Do you take a statin for cholesterol, such as atorvastatin?
fibrate: Do you take a fibrate to lower blood fats, such as fenofibrate or gemfibrozil?
aspirin: Have you been taking aspirin?
antiplatelet: Do you take a tablet to make your blood less sticky, such as clopidogrel?
warfarin: Do you take warfarin?
heparin: Have you recently had heparin or similar blood-thinning injections, such as enoxaparin?
metformin: Do you take metformin?
insulin_therapy: Do you use insulin?
sulfonylurea: Do you take gliclazide, glipizide or a similar diabetes tablet?
sglt2_inhibitor: Do you take a tablet that makes you pass sugar in your urine, such as dapagliflozin or empagliflozin?
dpp4_inhibitor: Do you take a gliptin for diabetes, such as sitagliptin?
levothyroxine: Do you take thyroid hormone tablets, such as levothyroxine?
antithyroid_drug: Do you take a medicine for an overactive thyroid, such as carbimazole or methimazole?
corticosteroid: Have you been taking a steroid medicine, such as prednisolone?
long_term_steroids: Have you been on steroid tablets, such as prednisolone, for months or longer?
topical_steroid: Do you use a steroid cream, such as hydrocortisone?
anabolic_steroid: Do you use testosterone or muscle-building steroids?
oral_contraceptive: Do you use hormonal contraception, such as the pill, patch, injection or implant?
tamoxifen: Do you take tamoxifen or the related medicine raloxifene?
fertility_drug: Have you had medicine to help you release eggs, such as clomifene?
pde5_inhibitor: Do you take sildenafil (Viagra) or a similar medicine?
oxytocin: Were you given an oxytocin drip to start or speed up labour?
magnesium_therapy: Have you been having magnesium, for example as tablets or a drip?
bisphosphonate: Do you have a bone-strengthening medicine, such as alendronate or denosumab?
calcium_supplement: Do you take calcium tablets?
vitamin_d_supplement: Do you take vitamin D?
potassium_supplement: Do you take potassium supplements?
iron_supplement: Do you take iron tablets or syrup?
herbal_supplement: Do you take any herbal remedies or supplements, such as ginkgo or turmeric?
st_johns_wort: Do you take St John's wort?
liquorice: Do you have a lot of liquorice, for example in sweets or tea?
retinoid: Do you take vitamin A or a medicine related to it, such as isotretinoin for acne?
nsaid: Have you been taking anti-inflammatory painkillers, such as ibuprofen or naproxen?
paracetamol: Have you been taking paracetamol, also called acetaminophen or Tylenol?
opioid: Do you take an opioid painkiller, such as codeine, morphine or oxycodone?
methadone: Do you take methadone?
tramadol: Have you been taking a painkiller like tramadol or pethidine (meperidine)?
naloxone: Have you been given a medicine that blocks opioids, such as naloxone (Narcan) or naltrexone?
allopurinol: Do you take a tablet to prevent gout, such as allopurinol or febuxostat?
triptan: Do you take a triptan for migraine, such as sumatriptan?
ergot: Do you take ergotamine or a similar ergot medicine?
serotonergic_drug: Do you take anything that raises serotonin, such as sertraline, buspirone or dextromethorphan cough syrup?
antidepressant: Do you take any antidepressant, such as sertraline or mirtazapine?
ssri: Do you take an SSRI antidepressant, such as fluoxetine (Prozac), sertraline or citalopram?
snri: Do you take venlafaxine, duloxetine or a similar antidepressant?
tricyclic: Do you take amitriptyline, nortriptyline or a similar older antidepressant?
maoi: Do you take an MAOI, a medicine such as phenelzine that means avoiding foods like mature cheese?
trazodone: Do you take trazodone?
lithium: Do you take lithium?
dopamine_blocker: Do you take a medicine for psychosis or nausea that blocks dopamine, such as haloperidol or metoclopramide?
antipsychotic: Do you take an antipsychotic medicine, such as olanzapine or quetiapine?
typical_antipsychotic: Do you take one of the older antipsychotics, such as haloperidol or chlorpromazine?
risperidone: Do you take risperidone or a similar medicine, such as paliperidone?
clozapine: Do you take clozapine?
metoclopramide: Have you had metoclopramide, prochlorperazine or a similar anti-sickness medicine?
ondansetron: Have you had the anti-sickness medicine ondansetron (Zofran) or one like it?
sedative: Do you take sleeping tablets or sedatives, such as zopiclone?
benzodiazepine: Do you take diazepam (Valium), lorazepam or a similar calming medicine?
barbiturate: Do you take a barbiturate, such as phenobarbital?
prescribed_stimulant: Do you take a medicine for attention or staying awake, such as methylphenidate (Ritalin)?
anticonvulsant: Do you take an epilepsy medicine, such as levetiracetam or valproate?
phenytoin: Do you take phenytoin (Dilantin)?
carbamazepine: Do you take carbamazepine (Tegretol) or its relative oxcarbazepine?
valproate: Do you take valproate, also sold as Epilim or Depakote?
lamotrigine: Do you take lamotrigine (Lamictal)?
gabapentinoid: Do you take gabapentin or the similar medicine pregabalin?
levodopa: Do you take levodopa for Parkinson's, such as Sinemet or Madopar?
dopamine_agonist: Do you take pramipexole, ropinirole, cabergoline or a similar medicine?
anticholinergic_drug: Do you take oxybutynin, hyoscine or a similar medicine that dries the mouth?
sedating_antihistamine: Have you taken an antihistamine that causes drowsiness, such as diphenhydramine or promethazine?
antihistamine: Do you take any antihistamine, such as cetirizine or loratadine?
beta_agonist: Do you use a medicine that opens the airways, such as a salbutamol (albuterol) inhaler?
inhaled_steroid: Do you use a steroid preventer inhaler, such as fluticasone or beclometasone?
inhaled_antimuscarinic: Do you use an inhaler like tiotropium (Spiriva) or ipratropium?
montelukast: Do you take montelukast (Singulair) or a similar asthma tablet?
theophylline: Do you take theophylline for your breathing?
ppi: Do you take omeprazole, lansoprazole or a similar medicine to cut stomach acid?
antacid: Do you take antacids, such as Rennie, Tums or Gaviscon?
laxative: Do you take laxatives, such as senna?
antidiarrhoeal: Have you taken anything to stop diarrhoea, such as loperamide (Imodium)?
antibiotic: Have you recently taken any antibiotic, such as amoxicillin or doxycycline?
penicillin: Have you recently taken a penicillin, such as amoxicillin or flucloxacillin?
cephalosporin: Have you recently had cefalexin, ceftriaxone or a similar antibiotic?
macrolide: Have you recently taken azithromycin, clarithromycin or a similar antibiotic?
fluoroquinolone: Have you recently taken ciprofloxacin, levofloxacin or a similar antibiotic?
tetracycline: Have you recently taken doxycycline, minocycline or a similar antibiotic?
aminoglycoside: Have you recently been given gentamicin, tobramycin or a similar antibiotic?
sulfonamide: Have you recently taken trimethoprim or a sulfa medicine, such as co-trimoxazole (Bactrim)?
vancomycin: Have you recently been given the antibiotic vancomycin or its relative teicoplanin?
clindamycin: Have you recently taken the antibiotic clindamycin?
metronidazole: Have you recently taken the antibiotic metronidazole (Flagyl)?
nitrofurantoin: Have you been taking nitrofurantoin, an antibiotic for urine infections?
linezolid: Have you recently taken the antibiotic linezolid?
chloramphenicol: Have you recently had the antibiotic chloramphenicol?
antituberculous_drug: Have you been taking medicines for tuberculosis, such as rifampicin?
isoniazid: Have you been taking the tuberculosis medicine isoniazid?
oxidant_drug: Have you recently taken anything that can harm red blood cells, such as primaquine, dapsone or poppers?
dapsone: Do you take dapsone?
antimalarial: Have you been taking a malaria medicine, such as chloroquine, mefloquine or Malarone?
antifungal: Have you been taking a medicine for a fungal infection, such as fluconazole?
amphotericin: Have you been given amphotericin, a drip for serious fungal infections?
aciclovir: Have you recently had aciclovir or a similar antiviral medicine?
antiretroviral: Do you take medicines to treat or prevent HIV, such as dolutegravir or Truvada?
tenofovir: Do you take a medicine containing tenofovir, such as Truvada or Viread?
calcineurin_inhibitor: Do you take an anti-rejection medicine like tacrolimus or ciclosporin?
methotrexate: Do you take methotrexate?
tnf_inhibitor: Do you have anti-TNF injections or drips, such as adalimumab (Humira) or infliximab?
rituximab: Have you been treated with rituximab or a similar medicine, such as ocrelizumab?
natalizumab: Have you been treated with natalizumab (Tysabri)?
anthracycline: Have you had doxorubicin or a similar red-coloured chemotherapy?
cyclophosphamide: Have you been treated with cyclophosphamide or a similar medicine, such as ifosfamide?
platinum_drug: Have you had platinum chemotherapy, such as cisplatin or carboplatin?
vinca_taxane: Have you had chemotherapy that can affect the nerves, such as vincristine or paclitaxel?
bleomycin: Have you had chemotherapy that can affect the lungs, such as bleomycin or busulfan?
hydroxyurea: Do you take hydroxycarbamide, also called hydroxyurea?
checkpoint_inhibitor: Have you had immunotherapy for cancer, such as pembrolizumab or nivolumab?
general_anaesthetic: Have you recently been put to sleep with a general anaesthetic?
volatile_anaesthetic: Were you recently kept asleep for an operation with an anaesthetic gas, such as sevoflurane?
suxamethonium: Have you been told that you were given the muscle relaxant suxamethonium (succinylcholine) during an anaesthetic?
local_anaesthetic: Have you recently had a numbing injection, spray or gel, such as lidocaine?
nitrous_oxide: Have you breathed in laughing gas (nitrous oxide)?
iodinated_contrast: Have you recently had dye injected for a CT scan or an angiogram?
intravenous_fluids: Have you recently been given fluids through a drip?
disulfiram: Do you take disulfiram (Antabuse) to help you stay off alcohol?
antivenom_serum: Have you recently been given an antivenom or antitoxin, such as for a snake bite?
